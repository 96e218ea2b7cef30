import { render } from "preact";
import init from "../generated/gomoku_web";
import coreName from "../generated/gomoku_web_bg.wasm";
import { Driver } from "./driver";
import { asset, HOME } from "./platform/addresses";
import { acceptPastesAndDrops, receiveText } from "./platform/exchange";
import { excuse } from "./platform/excuses";
import { followHistory } from "./platform/history";
import { askToKeepStorage } from "./platform/storage";
import { takeOverFromOtherTabs } from "./platform/tabs";
import { fetchTranslation } from "./platform/translations";
import { wakeLock } from "./platform/wake-lock";
import { App } from "./ui/App";
import { watchKeyboard } from "./ui/focus";
import { clickBesideRestingFingers } from "./ui/touch";
import "./styles/index.css";

async function start(root: HTMLElement): Promise<void> {
  // Streaming would need a media type that not every host gives.
  const core = await WebAssembly.compile(await (await fetch(asset(coreName))).arrayBuffer());
  await init({ module_or_path: core });
  await fetchTranslation();
  const link = location.pathname.startsWith(`${HOME.pathname}g/`) ? location.href : null;
  const driver = new Driver(core);
  const noteInHistory = followHistory(driver.send);
  const keepAwake = wakeLock();
  watchKeyboard();
  clickBesideRestingFingers();
  takeOverFromOtherTabs(root, () => {
    driver.stop();
    keepAwake(false);
  });
  driver.launch((view) => {
    render(<App view={view} send={driver.input} />, root);
    keepAwake(view.keeps_screen_awake);
    noteInHistory(view);
  });

  const reportLanguages = (): void =>
    driver.send({ kind: "Languages", tags: [...navigator.languages] });
  for (const change of ["languagechange", "online"])
    addEventListener(change, () => void fetchTranslation().then(reportLanguages));
  reportLanguages();
  const reportSight = (): void => {
    const utc_offset_minutes = -new Date().getTimezoneOffset();
    driver.send(document.hidden ? { kind: "Hidden" } : { kind: "Foreground", utc_offset_minutes });
  };
  document.addEventListener("visibilitychange", reportSight);
  addEventListener("online", reportSight);
  reportSight();
  acceptPastesAndDrops(driver.send);
  askToKeepStorage(driver.send);
  if (link) receiveText(link, driver.send);
  // Browsers allow it over HTTPS and on localhost only.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register(new URL("offline.js", HOME)).catch(console.warn);
}

start(document.getElementById("app") ?? document.body).catch((error: unknown) => {
  console.error(error);
  excuse("failure");
});
