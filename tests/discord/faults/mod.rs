//! Discord failing, and users sending what no client would. Most tests play one opening in several
//! channels, and compare what arrives in each with a channel in which nothing went wrong.

mod channels;
mod gateway;
mod guards;
mod requests;

use serenity::all::ChannelId;

use crate::bot::{Bot, eventually};
use crate::stand_in::{Message, StandIn, User};

struct Club {
    discord: StandIn,
    bot: Bot,
    /// The first is the host.
    users: Vec<User>,
}

impl Club {
    async fn open() -> Club {
        Club::with(|_| {}).await
    }

    async fn with(configure: impl FnOnce(&Bot)) -> Club {
        let discord = StandIn::start().await;
        let mut bot = Bot::configured(&discord.api_url());
        configure(&bot);
        bot.launch(&discord).await;
        let users = ["Ada", "Bo", "Cy"].map(|name| discord.user(name)).into();
        Club { discord, bot, users }
    }

    async fn say(&self, user: usize, channel: ChannelId, path: &str) -> Message {
        self.discord.command(&self.users[user], channel, path, &[]).await
    }

    async fn new_game(&self, user: usize, channel: ChannelId) -> Message {
        self.discord.command(&self.users[user], channel, "game new", &[("game", "rex")]).await
    }

    /// Starts the same game as everywhere, and waits until it is announced and pinned.
    async fn start_in(&self, channel: ChannelId) -> ChannelId {
        self.new_game(0, channel).await;
        for user in 1..self.users.len() {
            self.say(user, channel, "game join").await;
        }
        self.bot.fix_seed(1).await;
        self.say(0, channel, "game start").await;
        self.status_says(channel, "Setup").await;
        channel
    }

    async fn start(&self) -> ChannelId {
        self.start_in(self.discord.channel()).await
    }

    /// Whoever's turn it is picks the race, typing in the channel or else by DM. Returns the reply.
    async fn pick(&self, channel: Option<ChannelId>, race: &str) -> Message {
        for user in &self.users {
            let channel = channel.unwrap_or_else(|| self.discord.dm_channel(user));
            let reply = self.discord.command(user, channel, "rex race", &[("race", race)]).await;
            if reply.content.contains('✓') {
                return reply;
            }
        }
        panic!("nobody could pick {race}");
    }

    /// Three moves, each with an announcement and a secret.
    async fn play(&self, channel: ChannelId) {
        for race in RACES {
            self.pick(Some(channel), race).await;
        }
    }

    /// All that [`Club::play`] leads to where nothing goes wrong.
    async fn undisturbed(&self) -> Vec<String> {
        let channel = self.start().await;
        self.play(channel).await;
        self.posted(channel, "Traitors are chosen").await;
        let story = self.story(channel);
        assert!(story.len() > RACES.len(), "{story:#?}");
        story
    }

    /// The channel's messages, but for the status.
    fn story(&self, channel: ChannelId) -> Vec<String> {
        let told = self.discord.messages(channel).into_iter().filter(|it| !is_status(it));
        told.map(|message| message.content).collect()
    }

    async fn comes_to(&self, channel: ChannelId, story: &[String]) {
        let is_told = || (self.story(channel).len() >= story.len()).then_some(());
        self.discord.until("the whole story", is_told).await;
        assert_eq!(self.story(channel), story);
    }

    async fn posted(&self, channel: ChannelId, phrase: &str) -> Message {
        let found =
            || self.discord.messages(channel).into_iter().rfind(|it| it.content.contains(phrase));
        self.discord.until(phrase, found).await
    }

    async fn dm(&self, user: usize, phrase: &str) -> Message {
        self.posted(self.discord.dm_channel(&self.users[user]), phrase).await
    }

    async fn status_says(&self, channel: ChannelId, phrase: &str) -> Message {
        let fits = |it: &Message| it.pinned && it.content.contains(phrase);
        self.discord.until(phrase, || self.discord.messages(channel).into_iter().find(fits)).await
    }

    async fn logged(&self, phrase: &str) {
        eventually(phrase, async || self.bot.log().contains(phrase)).await;
    }

    async fn actions(&self) -> Vec<u64> {
        self.bot.games().await.iter().map(|game| game["actions"].as_u64().unwrap()).collect()
    }

    fn assert_kept_the_rules(&self) {
        assert_eq!(self.discord.violations(), Vec::<String>::new());
        assert!(!self.bot.log().contains("ERROR"), "{}", self.bot.log());
    }
}

const RACES: [&str; 3] = ["hacan", "sol", "letnev"];

fn is_status(message: &Message) -> bool {
    message.content.starts_with("**Rex: Final Days")
}
