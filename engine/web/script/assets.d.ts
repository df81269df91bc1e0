// What the bundler turns into text; a .gz file into base64.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.gz" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.xml" {
  const text: string;
  export default text;
}
