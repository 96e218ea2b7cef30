import { addTranslation, missingTranslation } from "../../generated/gomoku_web";
import { HOME } from "./addresses";

/** The file of each language but English, which is in the core. */
declare const TRANSLATIONS: Record<string, string>;

/** Gives the core the user's language. If that can't be fetched, the app speaks English. */
export async function fetchTranslation(): Promise<void> {
  const language = missingTranslation([...navigator.languages]);
  if (language === undefined) return;
  try {
    const response = await fetch(new URL(TRANSLATIONS[language] ?? "", HOME));
    if (response.ok) addTranslation(language, await response.text());
  } catch (error) {
    console.warn(error);
  }
}
