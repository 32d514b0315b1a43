packages:
  - apps/*
  - packages/*

# These ship working binaries; their install scripts would only download more.
ignoredBuiltDependencies:
  - '@prisma/engines'
  - argon2
  - esbuild
  - prisma

pnpmfile: scripts/pnpmfile.cjs
confirmModulesPurge: false
updateNotifier: false

packageExtensions:
  # It reads TypeScript through the compiler's JavaScript API, which version 7 does not have.
  dependency-cruiser:
    dependencies:
      typescript: 5.9.3
