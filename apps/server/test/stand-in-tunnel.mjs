// Stands in for `cloudflared tunnel --url URL`, on loopback. It prints and forwards as the real one's
// source and docs say: the Host is kept, and the guest's address goes last in X-Forwarded-For.
// A test names the guest in X-Stand-In-Guest, and ends the tunnel by asking for /stand-in/die.
import { execFileSync } from 'node:child_process';
import { request } from 'node:http';
import { createServer } from 'node:https';

const origin = new URL(process.argv.at(-1));
const selfSigned =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost';
const pem = execFileSync('openssl', [...selfSigned.split(' '), '-keyout', '-'], { stdio: 'pipe' });
const log = (text) => console.error(`${new Date().toISOString()} INF ${text}`);

function forward({ method, url: path, headers }) {
  const guest = headers['x-stand-in-guest'] ?? '203.0.113.1';
  const added = {
    'cf-connecting-ip': guest,
    'x-forwarded-for': [headers['x-forwarded-for'], guest].filter(Boolean).join(),
    'x-forwarded-proto': 'https',
  };
  return request(origin, { method, path, headers: { ...headers, ...added } });
}

const server = createServer({ key: pem, cert: pem }, (req, res) => {
  if (req.url === '/stand-in/die') return res.end(() => process.exit(1));
  log(`Request dest=https://${req.headers.host}${req.url}`);
  req
    .pipe(forward(req))
    .on('response', (answer) => answer.pipe(res.writeHead(answer.statusCode, answer.headers)))
    .on('error', () => res.writeHead(502).end());
});

server.on('upgrade', (req, guest) => {
  guest.on('error', () => guest.destroy());
  forward(req)
    .on('upgrade', ({ headers }, socket, head) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      guest.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
      guest.write(head);
      socket.on('error', () => guest.destroy());
      guest.pipe(socket).pipe(guest);
    })
    .on('response', () => guest.destroy())
    .on('error', () => guest.destroy())
    .end();
});

// It must not outlive a server that a test kills.
process.stdin.resume().on('end', () => process.exit());

server.listen(0, '127.0.0.1', () => {
  log('Thank you for trying this. Terms (https://www.example.com/terms/) https://example.com/docs');
  log('|  Your quick Tunnel has been created! Visit it at:  |');
  log(`|  https://127.0.0.1:${server.address().port}  |`);
});
