// Importing this ends the process if Node is too old. It is imported first, and imports nothing.
const version = process.versions.node;
const [major, minor] = version.split('.').map(Number);

// The same range as `engines` in package.json, which npm only warns about.
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  const needed = 'Node 20.19 or a later 20, or 22.12 or newer';
  console.error(`Standoff needs ${needed}; this is ${version}. See https://nodejs.org/`);
  process.exit(1);
}
