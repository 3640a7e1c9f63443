//! A host with a database of its own, and friends who play there.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::sync::LazyLock;

use mecatol::engine::Seat;
use mecatol::games::{self, Match, Title};
use mecatol::moderator::archive::{self, Destination, Export, Refusal, Vetted};
use mecatol::moderator::{
    Button, Caller, Click, Command, Letter, Message, Moderator, Opening, Pace, Place, Response,
    Row, Settings,
};
use mecatol::store::{ChannelId, GameId, ServerId, Store, Target, UserId};
use mecatol::text::Lang;
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub const CHANNEL: ChannelId = ChannelId(1_300_000_000_000_000_077);
pub const SERVER: ServerId = ServerId(1_300_000_000_000_000_005);
pub const NAMES: [&str; 6] = ["Quillon", "Zebe_dee*", "Marisol", "Ottokar", "Wendeline", "Ignaz"];

pub fn friend(number: usize) -> Caller {
    let user = UserId(1_300_000_000_000_000_100 + number as u64);
    Caller { user, name: NAMES[number].into(), lang: Lang::En, manages_server: false }
}

pub fn opening(channel: ChannelId) -> Opening {
    Opening {
        title: games::title("rex").unwrap(),
        channel,
        server: Some(SERVER),
        pace: Some(Pace::Daily),
        link: Some(format!("https://discord.com/channels/{SERVER}/{channel}")),
        lang: Lang::En,
        options: Vec::new(),
        seed: Some(channel.0),
        computers: Vec::new(),
        hints: true,
        host_plays: true,
    }
}

pub fn clicks(message: &Message) -> Vec<Click> {
    let of_button = |button: &Button| match button {
        Button::Click { click, .. } => Some(click.clone()),
        Button::Link { .. } => None,
    };
    let of_row = |row: &Row| match row {
        Row::Buttons(buttons) => buttons.iter().filter_map(of_button).collect::<Vec<_>>(),
        Row::Menu { options, .. } => options.iter().map(|option| option.click.clone()).collect(),
    };
    message.rows.iter().flat_map(of_row).collect()
}

/// An edited export with a fitting checksum, as docs/data.md defines it.
pub fn sealed(mut export: Value) -> Vec<u8> {
    export["checksum"] = "".into();
    export["checksum"] = hex::encode(Sha256::digest(export.to_string())).into();
    export.to_string().into()
}

pub fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn mecatol(folder: &Path, arguments: &str) -> Run {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mecatol"));
    command.args(arguments.split_whitespace()).current_dir(folder).stdin(Stdio::null());
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Run { code: output.status.code().unwrap(), out, err }
}

pub struct Club {
    pub folder: TempDir,
    pub moderator: Moderator,
    /// Where the friends are.
    pub channel: ChannelId,
    /// What they open next.
    pub title: &'static dyn Title,
    pub options: &'static [&'static str],
    rng: ChaCha20Rng,
}

fn settings() -> Settings {
    Settings::default()
}

impl Club {
    pub async fn new() -> Club {
        Club::at(tempfile::tempdir().unwrap()).await
    }

    pub async fn at(folder: TempDir) -> Club {
        let store = Store::open(&folder.path().join("mecatol.db")).await.unwrap();
        let moderator = Moderator::new(store, settings());
        let (title, rng) = (opening(CHANNEL).title, ChaCha20Rng::seed_from_u64(1));
        Club { folder, moderator, channel: CHANNEL, title, options: &[], rng }
    }

    pub async fn holding(export: &Value) -> Club {
        let club = Club::new().await;
        club.import(Vetted::new(Export::read(&sealed(export.clone())).unwrap()).unwrap())
            .await
            .unwrap();
        club
    }

    pub async fn import(&self, vetted: Vetted) -> Result<GameId, Refusal> {
        let imported =
            archive::import(self.store(), &settings(), vetted, Destination::default()).await;
        imported.map(|imported| imported.summary.id)
    }

    pub fn store(&self) -> &Store {
        self.moderator.store()
    }

    pub fn run(&self, arguments: &str) -> Run {
        mecatol(self.folder.path(), arguments)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(name), bytes).unwrap();
    }

    pub async fn game(&self) -> GameId {
        self.store().game_in(self.channel).await.unwrap().unwrap().id
    }

    pub async fn export(&self) -> Value {
        let export = archive::export(self.store(), self.game().await).await.unwrap();
        serde_json::from_slice(&export.unwrap().write().unwrap()).unwrap()
    }

    pub async fn click(&self, caller: &Caller, click: Click) -> Response {
        let said = format!("{click:?}");
        let response = self.moderator.click(caller, Place::Channel(self.channel), click).await;
        for apology in ["went wrong on my side", "can't read"] {
            assert!(!response.message.text.contains(apology), "{said}: {}", response.message.text);
        }
        response
    }

    pub async fn send(&self, number: usize, command: Command) -> Message {
        self.click(&friend(number), Click(self.game().await, command)).await.message
    }

    /// For the commands whose parts are private types.
    pub async fn send_json(&self, number: usize, command: Value) -> Message {
        self.send(number, serde_json::from_value(command).unwrap()).await
    }

    pub async fn lobby(&self, friends: usize) {
        let options = self.options.iter().map(|&option| option.into()).collect();
        let opening = Opening { title: self.title, options, ..opening(self.channel) };
        self.moderator.open(&friend(0), opening).await;
        for number in 1..friends {
            self.send(number, Command::Join).await;
        }
    }

    pub async fn position(&self) -> (Value, Box<dyn Match>) {
        let record = self.store().load(self.game().await).await.unwrap().unwrap();
        let game = games::title(&record.summary.game).unwrap().load(&record.snapshot.unwrap());
        (serde_json::from_str(&record.desk).unwrap(), game.unwrap())
    }

    /// Someone who is awaited answers at random. `None` if nobody is.
    pub async fn act(&mut self) -> Option<Caller> {
        let (desk, game) = self.position().await;
        let is_awaited = |&seat: &Seat| {
            desk["players"][seat.index()]["user"].is_u64()
                && game.decisions(seat).iter().any(|decision| decision.need.holds_up_the_game())
        };
        let seat = Seat::all(game.seat_count()).find(is_awaited)?;
        let user = UserId(desk["players"][seat.index()]["user"].as_u64().unwrap());
        let reply = game.random_reply(seat, &mut self.rng).unwrap().unwrap();
        let game = self.store().game_in(self.channel).await.unwrap().unwrap().game;
        let command = Command::Answer { game: game.as_str().into(), reply, confirmed: true };
        let caller = Caller { user, ..friend(0) };
        self.click(&caller, Click(self.game().await, command)).await;
        Some(caller)
    }

    pub async fn play(&mut self, answers: usize) {
        for _ in 0..answers {
            self.act().await.unwrap();
        }
    }

    /// The table votes for the point at this place of the menu, or else its last.
    pub async fn rewind(&self, place: usize) {
        let mut menu = Vec::new();
        // The first may be an undo.
        for _ in 0..2 {
            menu = clicks(&self.send(0, Command::Undo).await);
            menu.retain(|click| matches!(click.1, Command::Rewind(_)));
        }
        let Some(point) = menu.get(place).or(menu.last()) else { return };
        self.send(0, point.1.clone()).await;
        let motion = self.position().await.0["motions_put"].as_u64().unwrap();
        for number in 1..3.max(*self.title.players().start()).into() {
            self.send(number, Command::Vote(motion as u32, true)).await;
        }
    }

    /// Takes them out of the outbox, as the bot would.
    pub async fn deliver(&self, target: Target) -> Vec<Letter> {
        let mut letters = Vec::new();
        while let Some(queued) = self.store().next_letter(target).await.unwrap() {
            letters.push(serde_json::from_str(&queued.letter).unwrap());
            self.store().dispatched(&queued, None).await.unwrap();
        }
        letters
    }

    async fn leave_an_order(&self, number: usize) {
        let mut offered = clicks(&self.send(number, Command::Orders).await);
        offered.retain(|click| matches!(&click.1, Command::Open(_, verb) if verb == "standing"));
        while let Some(Click(_, command)) = offered.into_iter().next() {
            let reply = self.send(number, command).await;
            offered = clicks(&reply);
            offered.retain(|click| matches!(click.1, Command::Pick(..) | Command::Confirm(_)));
            offered.retain(|_| !reply.text.starts_with('✓'));
        }
    }

    /// Three friends play a little, with orders, an undo, a rewind, a redeal and a missed deadline.
    pub async fn eventful() -> Club {
        let mut club = Club::new().await;
        club.lobby(3).await;
        club.send(1, Command::Rank(Some("hacan".into()))).await;
        club.send(0, Command::Start).await;
        let first = club.act().await.unwrap();
        club.click(&first, Click(club.game().await, Command::Undo)).await;
        club.play(1).await;
        club.rewind(0).await;
        club.play(8).await;
        club.rewind(usize::MAX).await;
        club.play(8).await;
        for number in 0..3 {
            club.leave_an_order(number).await;
        }
        club.send_json(1, json!({ "react": ["phase-cards", "delay"] })).await;
        while !club.store().journal(club.game().await).await.unwrap().concat().contains("default") {
            club.play(3).await;
            for days in [2, 4] {
                club.moderator.wake(club.moderator.now().after(days * 86_400)).await;
            }
            for number in 0..3 {
                club.send(number, Command::Resume).await;
            }
        }
        club.deliver(Target::Channel(CHANNEL)).await;
        club.play(2).await;
        club
    }
}

pub struct Exports {
    pub lobby: Value,
    /// [`Club::eventful`].
    pub running: Value,
    /// The same game a moment later.
    pub abandoned: Value,
}

/// Made on a thread of their own, as the first to ask may be inside a runtime.
pub static EXPORTS: LazyLock<Exports> = LazyLock::new(|| {
    let make = async {
        let mut club = Club::eventful().await;
        let running = club.export().await;
        club.send(0, Command::Abandon { confirmed: true }).await;
        let abandoned = club.export().await;
        club.channel.0 += 1;
        club.lobby(2).await;
        Exports { lobby: club.export().await, running, abandoned }
    };
    std::thread::scope(|scope| scope.spawn(|| runtime().block_on(make)).join().unwrap())
});
