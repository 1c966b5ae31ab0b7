/** Mineflayer's list of versions, without the cost of loading Mineflayer. */
declare module "mineflayer/lib/version.js" {
  const versions: { testedVersions: string[] };
  export default versions;
}
