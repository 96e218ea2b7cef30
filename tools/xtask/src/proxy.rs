//! An unpacked release behind Caddy, on loopback, by its own service unit and Caddyfile.

use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::detours;
use crate::server::{Process, start_server};

/// Caddy signs for itself, trusts nothing into the system, and listens on loopback alone.
const OPTIONS: &str = "{\nadmin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects\n}\n";
const SETUP: &str =
    r#"{"size":13,"rule":"exact-five","opening":"standard","host":"first","greeting":{"days":3}}"#;

pub(crate) fn check(sh: &Shell, folder: &Path) -> Result<()> {
    let caddy = which::which("caddy").or_else(|_| detours::caddy(sh))?;
    let here = folder.to_str().context("the folder's name is not text")?;
    let unit = sh.read_file(folder.join("gomoku-server.service"))?;
    let line =
        unit.lines().find_map(|line| line.strip_prefix("ExecStart=")).context("no ExecStart")?;
    let mut words = line.split(' ').map(|word| {
        word.replace("8080", "0").replace("/opt/gomoku", here).replace("/var/lib/gomoku", here)
    });
    let (_server, upstream) =
        start_server(Command::new(words.next().context("no program")?).args(words).args([
            "--metrics",
            "--log",
            "warn",
        ]))?;

    let host = format!("localhost:{}", TcpListener::bind("127.0.0.1:0")?.local_addr()?.port());
    let site = sh.read_file(folder.join("Caddyfile"))?.replace("games.example.org", &host);
    sh.write_file(
        folder.join("Caddyfile"),
        OPTIONS.to_owned() + &site.replace("127.0.0.1:8080", &upstream),
    )?;
    let mut run = Command::new(caddy);
    run.arg("run").current_dir(folder).env("XDG_DATA_HOME", folder).env("XDG_CONFIG_HOME", folder);
    let _proxy = Process(run.stderr(Stdio::null()).spawn()?);

    let root = folder.join("caddy/pki/authorities/local/root.crt");
    let curl = |sh: &Shell, seat: char, path: &str, body: Option<&str>| {
        let (url, token) = (format!("https://{host}{path}"), seat.to_string().repeat(32));
        let request = cmd!(
            sh,
            "curl --silent --fail --ipv4 --noproxy localhost --max-time 30 --cacert {root} --oauth2-bearer {token} {url}"
        );
        request.args(body.into_iter().flat_map(|body| ["--data", body])).read()
    };
    let page = (0..300).find_map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        curl(sh, 'a', "/g/0123456789abcdef", None).ok()
    });
    let page = page.context("the proxy did not serve the page")?;
    let script = page
        .split('"')
        .find(|word| word.starts_with("/assets/"))
        .context("the page has no assets")?;
    curl(sh, 'a', script, None)?;
    ensure!(curl(sh, 'a', "/metrics", None).is_err(), "the proxy passes the metrics on");

    let game: serde_json::Value = serde_json::from_str(&curl(sh, 'a', "/v1/games", Some(SETUP))?)?;
    let path = format!("/v1/games/{}", game["id"].as_str().context("the game has no id")?);
    let heard = std::thread::scope(|scope| {
        let poll = scope.spawn(|| curl(&Shell::new()?, 'a', &format!("{path}?after=1"), None));
        std::thread::sleep(Duration::from_secs(1));
        curl(sh, 'b', &format!("{path}/join"), Some("{}"))?;
        poll.join().expect("curl does not panic")
    })?;
    ensure!(heard.contains(r#""stage":"starting""#), "the poll brought no news: {heard}");
    Ok(())
}
