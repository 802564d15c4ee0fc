declare module "*.wasm?packed" {
  const base64: string;
  export default base64;
}
