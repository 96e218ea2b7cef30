// The build turns each of these files into its address.

declare module "*.wasm" {
  const address: string;
  export default address;
}

declare module "*.wav" {
  const address: string;
  export default address;
}

declare module "*.css";

declare const THINKER_ADDRESS: string;
/** By language, and then by reason. */
declare const EXCUSES: Record<string, Record<string, string> | undefined>;
