//! The methods of [`Presented`](super::presented::Presented) that every game hands on alike.

/// For a game's `telling` module. It hands each request to that module's `Teller` or `briefing`,
/// or to the game's `picture`, `reference` or components, and uses the caller's imports.
macro_rules! told {
    () => {
        const FILES: &'static [ComponentFile<'static>] = &SHIPPED;

        fn read_components(files: &[ComponentFile]) -> Result<Components, Mistake> {
            Components::read(overlaid(SHIPPED, files))
        }

        fn components(view: Self::View<'_>) -> &Components {
            &view.table.components
        }

        fn reference(components: &Components, lang: Lang) -> Vec<Article> {
            reference::articles(components, lang)
        }

        fn narrate(view: View, events: &[&Event], voice: Voice) -> Vec<String> {
            Teller::new(view, voice).narrate(events, true)
        }

        fn retell(view: View, events: &[&Event], voice: Voice) -> Vec<String> {
            Teller::new(view, voice).narrate(events, false)
        }

        fn situation(view: View, voice: Voice) -> String {
            Teller::new(view, voice).situation()
        }

        fn standings(view: View, voice: Voice) -> String {
            Teller::new(view, voice).standings()
        }

        fn hand(view: View, voice: Voice) -> String {
            Teller::new(view, voice).hand()
        }

        fn briefing(view: View, voice: Voice) -> String {
            Teller::new(view, voice).briefing()
        }

        fn foreword(view: View, verb: Verb, voice: Voice) -> String {
            Teller::new(view, voice).foreword(verb)
        }

        fn needs_map(view: View) -> bool {
            briefing::needs_map(view)
        }

        fn verb_label(view: View, verb: Verb, voice: Voice) -> String {
            Teller::new(view, voice).verb_label(verb)
        }

        fn question(view: View, asking: &Asking<Self>, voice: Voice) -> String {
            Teller::new(view, voice).question(asking)
        }

        fn label(view: View, asking: &Asking<Self>, value: Value<Name>, voice: Voice) -> Label {
            Teller::new(view, voice).label(asking, value)
        }

        fn preview(view: View, made: &Move<Self>, voice: Voice) -> String {
            match made {
                Move::Act(action) => Teller::new(view, voice).preview(action),
                Move::Order(order) => Teller::new(view, voice).order(order),
            }
        }

        fn picture(view: View, voice: Voice) -> Result<Vec<u8>, DrawError> {
            picture::draw(view, voice)
        }

        fn canvas(view: View, voice: Voice, zoom: f32) -> Result<Canvas, DrawError> {
            picture::canvas(view, voice, zoom)
        }

        fn same_board(before: View, after: View) -> bool {
            picture::same_board(before.table, after.table)
        }

        fn alt_text(view: View, voice: Voice) -> String {
            picture::alt_text(view, voice)
        }
    };
}

pub(crate) use told;
