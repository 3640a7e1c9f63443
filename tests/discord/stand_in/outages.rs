//! What a test can do to the bot's connection and token. [`StandIn::heal`] ends what lasts.

use std::time::Duration;

use tokio::time::Instant;

use super::StandIn;
use super::gateway::Allowance;

impl StandIn {
    /// Tells the bot to reconnect and resume, as Discord does several times a day.
    pub fn request_reconnect(&self) {
        self.shared.change(|world| world.gateway.request_reconnect());
    }

    /// Drops the socket without a word. The session can be resumed.
    pub fn drop_gateway(&self) {
        self.shared.change(|world| world.gateway.hang_up());
    }

    /// Closes the socket. The session can be resumed after the codes that Discord says so of.
    pub fn close_gateway(&self, code: u16) {
        self.shared.change(|world| world.gateway.close(code));
    }

    /// Ends the session with Invalid Session, so that the bot has to identify again.
    pub fn invalidate_session(&self) {
        self.shared.change(|world| world.gateway.invalidate());
    }

    /// Answers new connections to the gateway with 503. One that is open stays so.
    pub fn refuse_connections(&self, time: Duration) {
        self.shared.change(|world| world.gateway.refuses_until = Some(Instant::now() + time));
    }

    /// Answers every Identify with Invalid Session.
    pub fn reject_identifies(&self) {
        self.shared.change(|world| world.gateway.rejects_identifies = true);
    }

    /// How often the bot has tried to open a socket.
    pub fn connections(&self) -> usize {
        self.shared.read().gateway.connections
    }

    /// How many Identify requests have arrived, rejected ones included.
    pub fn identifies(&self) -> usize {
        self.shared.read().gateway.identifies
    }

    /// Sets what is left of the day's 1,000 identifies. One too many is a violation.
    pub fn set_identify_limit(&self, remaining: u32, reset_after: Duration) {
        let allowance = Allowance { remaining, resets: Instant::now() + reset_after };
        self.shared.change(|world| world.gateway.allowance = Some(allowance));
    }

    /// From now on requests get 401, and the gateway closes with 4004.
    pub fn revoke_token(&self) {
        self.shared.change(|world| world.revoke_token());
    }

    /// As if the host had given the bot its new token.
    pub fn restore_token(&self) {
        self.shared.change(|world| world.is_token_revoked = false);
    }

    /// Dispatches the last interaction again. Only one response to it will be taken.
    pub fn repeat_interaction(&self) {
        self.shared.change(|world| world.repeat_interaction());
    }
}
