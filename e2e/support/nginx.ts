import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { unprivileged } from './peers.ts'

const NGINX = '/usr/sbin/nginx'
const MANUAL = new URL('../../docs/running/replicas.md', import.meta.url)
const TEMPORARY_FILES = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
const NEW_CERTIFICATE =
  'req -x509 -newkey rsa:2048 -nodes -subj /CN=drydock -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem'

export const HAS_NGINX = existsSync(NGINX) || Boolean(process.env.CI)

function configurationOf(folder, port, serverPorts) {
  const ours = [
    ['127.0.0.1:8081', `127.0.0.1:${serverPorts[0]}`],
    ['127.0.0.1:8082', `127.0.0.1:${serverPorts[1]}`],
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['/etc/ssl/drydock', folder],
    ['/var/log/nginx', folder],
  ].reduce(
    (text, [theirs, local]) => {
      expect(text).toContain(theirs)
      return text.replaceAll(theirs, local)
    },
    /```nginx\n([^]*?)```/.exec(readFileSync(MANUAL, 'utf8'))[1],
  )
  const paths = TEMPORARY_FILES.map((kind) => `${kind}_temp_path ${kind};`).join('\n')
  return `daemon off; pid nginx.pid; error_log stderr; events {} http { ${paths}\n${ours} }`
}

/** Runs the manual's configuration in front of two servers, until the test ends. Gives its certificate. */
export async function startNginx(port, serverPorts) {
  const folder = mkdtempSync(join(tmpdir(), 'drydock-nginx-'))
  execFileSync('openssl', NEW_CERTIFICATE.split(' '), { cwd: folder, stdio: 'ignore' })
  chmodSync(join(folder, 'privkey.pem'), 0o644)
  writeFileSync(join(folder, 'nginx.conf'), configurationOf(folder, port, serverPorts))

  const nginx = spawn(
    NGINX,
    ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    unprivileged(folder),
  )
  const exited = once(nginx, 'close')
  let complaints = ''
  nginx.stderr.on('data', (chunk) => (complaints += chunk))
  onTestFinished(async () => {
    nginx.kill()
    await exited
    rmSync(folder, { recursive: true })
  })
  await expect.poll(() => existsSync(join(folder, 'nginx.pid')) || complaints).toBe(true)
  return readFileSync(join(folder, 'fullchain.pem'))
}
