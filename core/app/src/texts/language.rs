use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub(super) type Bundle = FluentBundle<FluentResource>;

/// A language, as an index into [`LOCALES`]. The default is English.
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

/// Embeds a translation, except in a browser. A browser fetches only the translation that it needs,
/// which keeps its first load small.
macro_rules! translation {
    ($folder:literal) => {
        if cfg!(target_family = "wasm") { "" } else { locale!($folder) }
    };
}

/// Each language's tag, and the messages that are built in.
pub(super) const LOCALES: [(&str, &str); 6] = [
    ("en", locale!("en")),
    ("ja", translation!("ja")),
    ("ko", translation!("ko")),
    ("pl", translation!("pl")),
    ("ru", translation!("ru")),
    ("zh-Hans", translation!("zh")),
];
const TERMINAL: &str = include_str!("../../locales/en/terminal.ftl");

static BUNDLES: [OnceLock<Bundle>; LOCALES.len()] = [const { OnceLock::new() }; LOCALES.len()];

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language(0)) };
}

/// A guard that sets this thread's language until it is dropped. It saves passing the language to
/// every function that builds a sentence.
pub(crate) struct Speaking {
    before: Language,
}

impl Language {
    /// The best language for the user's language tags. In a browser, this is English until the
    /// preferred translation has been fetched.
    pub(crate) fn best_for(tags: &[String]) -> Self {
        let wanted = Self::wanted_by(tags);
        if wanted.has_messages() { wanted } else { Self::default() }
    }

    /// The first of the user's languages that the app supports, ignoring script and region.
    fn wanted_by(tags: &[String]) -> Self {
        let place = |tag: &String| {
            LOCALES.iter().position(|(ours, _)| base(ours).eq_ignore_ascii_case(base(tag)))
        };
        tags.iter().find_map(place).map(Self).unwrap_or_default()
    }

    fn has_messages(self) -> bool {
        !LOCALES[self.0].1.is_empty() || BUNDLES[self.0].get().is_some()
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

/// The folder in `locales/` whose messages a browser must fetch for these languages, if any.
pub fn missing_translation(tags: &[String]) -> Option<&'static str> {
    let wanted = Language::wanted_by(tags);
    (!wanted.has_messages()).then(|| base(wanted.tag()))
}

/// Loads the fetched messages of a folder in `locales/`. Text that is not valid Fluent, such as a
/// server's error page, is ignored.
pub fn add_translation(folder: &str, messages: &str) {
    let language = Language::wanted_by(&[folder.into()]);
    if !messages.is_empty()
        && let Some(bundle) = parse(language.tag(), messages)
    {
        BUNDLES[language.0].get_or_init(|| bundle);
    }
}

/// The messages of this thread's current language.
pub(super) fn bundle() -> &'static Bundle {
    let Language(place) = SPOKEN.get();
    let (tag, messages) = LOCALES[place];
    BUNDLES[place].get_or_init(|| parse(tag, messages).expect("valid Fluent, with no key twice"))
}

fn parse(tag: &str, messages: &str) -> Option<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().ok()?]);
    // Isolation marks matter only in right-to-left text, and some terminals print them.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new([messages, TERMINAL].concat()).ok()?;
    bundle.add_resource(resource).ok()?;
    Some(bundle)
}

fn base(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or_default()
}
