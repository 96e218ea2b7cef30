/// One of the files that are read at launch. The library's games and boards are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SmallFile {
    VsComputer,
    SameScreen,
    Online,
    Progress,
    Training,
    Analysis,
    Library,
    Rating,
    Settings,
}

impl SmallFile {
    pub(crate) const ALL: [Self; 9] = [
        Self::VsComputer,
        Self::SameScreen,
        Self::Online,
        Self::Progress,
        Self::Training,
        Self::Analysis,
        Self::Library,
        Self::Rating,
        Self::Settings,
    ];

    /// The file's name in backups and in texts. It must never change.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::VsComputer => "vs-computer",
            Self::SameScreen => "same-screen",
            Self::Online => "online",
            Self::Progress => "progress",
            Self::Training => "training",
            Self::Analysis => "analysis",
            Self::Library => "library",
            Self::Rating => "rating",
            Self::Settings => "settings",
        }
    }

    /// The key under which the shell stores the file.
    pub(crate) fn key(self) -> String {
        format!("{}.json", self.name())
    }
}
