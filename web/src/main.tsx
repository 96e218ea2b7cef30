import { render } from "preact";
import init from "../generated/gomoku_web";
import coreAddress from "../generated/gomoku_web_bg.wasm";
import { Driver } from "./driver";
import { acceptPastesAndDrops, receiveText } from "./platform/exchange";
import { excuse } from "./platform/excuses";
import { followHistory } from "./platform/history";
import { takeOverFromOtherTabs } from "./platform/tabs";
import { App } from "./ui/App";
import "./styles/index.css";

async function start(root: HTMLElement): Promise<void> {
  const core = await WebAssembly.compileStreaming(fetch(coreAddress));
  await init({ module_or_path: core });
  const link = location.pathname.startsWith("/g/") ? location.href : null;
  const driver = new Driver(core);
  const noteInHistory = followHistory(driver.send);
  takeOverFromOtherTabs(root, () => driver.stop());
  driver.launch((view) => {
    render(<App view={view} send={driver.send} />, root);
    noteInHistory(view);
  });

  const reportLanguages = (): void =>
    driver.send({ kind: "Languages", tags: [...navigator.languages] });
  addEventListener("languagechange", reportLanguages);
  reportLanguages();
  const reportSight = (): void => {
    const utc_offset_minutes = -new Date().getTimezoneOffset();
    driver.send(document.hidden ? { kind: "Hidden" } : { kind: "Foreground", utc_offset_minutes });
  };
  document.addEventListener("visibilitychange", reportSight);
  addEventListener("online", reportSight);
  reportSight();
  acceptPastesAndDrops(driver.send);
  if (link) receiveText(link, driver.send);
  // Browsers allow it over HTTPS and on localhost only.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register("/offline.js").catch(console.warn);
}

start(document.getElementById("app") ?? document.body).catch((error: unknown) => {
  console.error(error);
  excuse("failure");
});
