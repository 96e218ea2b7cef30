mod clock;
mod coach;
mod library;
mod monkey;
mod saves;
mod scenarios;
mod shell;
mod swap;
