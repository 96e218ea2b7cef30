// The build turns each of these files into its name under assets/.

declare module "*.wasm" {
  const name: string;
  export default name;
}

declare module "*.wav" {
  const name: string;
  export default name;
}

declare module "*.css";

declare const THINKER_NAME: string;
/** By language, and then by reason. */
declare const EXCUSES: Record<string, Record<string, string> | undefined>;
