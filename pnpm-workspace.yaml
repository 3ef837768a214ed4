packages:
  - packages/*
  - apps/*

# Colyseus lists optional peers that would come from outside the registry.
autoInstallPeers: false

onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - core-js
  - msgpackr-extract
