// Prisma's client runs without its optional peers, the CLI and TypeScript. Left in, they
// double what the container image installs, and an override cannot remove them.
function readPackage(manifest) {
  if (manifest.name !== '@prisma/client') return manifest
  return { ...manifest, peerDependencies: {}, peerDependenciesMeta: {} }
}

module.exports = { hooks: { readPackage } }
