/** Says why the app can't be used. The core may not be running, so the build supplies the words. */
export function excuse(reason: "elsewhere" | "failure"): void {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0] ?? "");
  const lang = wanted.find((each) => each in EXCUSES) ?? "en";
  const textContent = EXCUSES[lang]?.[reason];
  const line = Object.assign(document.createElement("p"), {
    className: "excuse",
    lang,
    textContent,
  });
  line.role = "alert";
  document.body.append(line);
}
