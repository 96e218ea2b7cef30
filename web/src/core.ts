import type { Event } from "../generated/core";

export type * from "../generated/core";

export type Send = (event: Event) => void;

const CAUSES: Partial<Record<string, string>> = {
  NotAllowedError: "not-allowed",
  NotFoundError: "not-found",
  QuotaExceededError: "no-space",
  SecurityError: "not-allowed",
  TimeoutError: "timed-out",
};

/** Why something failed, as a word that the core can say in the user's language. */
export function causeOf(error: unknown, otherwise = "system-fault"): string {
  return (error instanceof Error ? CAUSES[error.name] : undefined) ?? otherwise;
}
