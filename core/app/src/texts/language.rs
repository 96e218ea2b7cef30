use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub(super) type Bundle = FluentBundle<FluentResource>;

/// A place in [`LOCALES`]. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

macro_rules! locale {
    ($folder:literal) => {
        concat!(
            include_str!(concat!("../../locales/", $folder, "/app.ftl")),
            include_str!(concat!("../../locales/", $folder, "/guide.ftl")),
        )
    };
}

/// Each language's tag, and its messages.
pub(super) const LOCALES: [(&str, &str); 6] = [
    ("en", locale!("en")),
    ("ja", locale!("ja")),
    ("ko", locale!("ko")),
    ("pl", locale!("pl")),
    ("ru", locale!("ru")),
    ("zh-Hans", locale!("zh")),
];
const TERMINAL: &str = include_str!("../../locales/en/terminal.ftl");

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language(0)) };
}

/// While it lives, this thread's sentences are in one language. That spares every function between
/// an event and a sentence an argument.
pub(crate) struct Speaking {
    before: Language,
}

impl Language {
    /// The first of the user's languages that we have, whatever its script or region.
    pub(crate) fn best_for(tags: &[String]) -> Self {
        let base = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        let place = |tag: &String| LOCALES.iter().position(|(ours, _)| base(ours) == base(tag));
        tags.iter().find_map(place).map(Self).unwrap_or_default()
    }

    pub(crate) fn tag(self) -> &'static str {
        LOCALES[self.0].0
    }

    pub(crate) fn speak(self) -> Speaking {
        Speaking { before: SPOKEN.replace(self) }
    }
}

impl Drop for Speaking {
    fn drop(&mut self) {
        SPOKEN.set(self.before);
    }
}

/// The messages of the language that is being spoken.
pub(super) fn bundle() -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; LOCALES.len()] = [const { OnceLock::new() }; LOCALES.len()];
    let Language(place) = SPOKEN.get();
    BUNDLES[place].get_or_init(|| {
        let (tag, messages) = LOCALES[place];
        let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        // Isolation marks matter only in right-to-left text, and some terminals print them.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new([messages, TERMINAL].concat());
        bundle.add_resource(resource.expect("valid Fluent")).expect("no key is there twice");
        bundle
    })
}
