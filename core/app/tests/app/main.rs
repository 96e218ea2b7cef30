mod coach;
mod monkey;
mod saves;
mod scenarios;
mod shell;
mod swap;
