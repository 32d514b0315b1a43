// Does with buildah what Compose has an engine do. Compose itself reads the file.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { PEERS_FOLDER } from './peers.ts'

/** What `.ci/build-image` builds. */
const IMAGE = 'drydock-test'
const COMPOSE = join(PEERS_FOLDER, 'docker-compose/bin/docker-compose')

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim()
const buildah = (...args) => output('buildah', ...args)

/** The services, with `dotEnv` as the `.env` file of the project in `folder`. */
export function resolveServices(folder, dotEnv) {
  writeFileSync(join(folder, '.env'), dotEnv)
  const args = ['--file', 'docker-compose.yml', '--project-directory', folder, 'config']
  const json = execFileSync(COMPOSE, [...args, '--format', 'json'], { env: {}, encoding: 'utf8' })
  // It doubles each $, so that its output can be read again.
  return JSON.parse(json.replaceAll('$$', '$')).services
}

/** The volume that the database shares, with the mode that its image gives it. */
export function createSocketVolume(folder, name) {
  const volume = join(folder, name)
  mkdirSync(volume)
  chmodSync(volume, 0o3777)
  return volume
}

/** A new container for the service. Its volumes are in `folder`. */
export function createContainer(service, folder, network) {
  const image = JSON.parse(buildah('inspect', '--type', 'image', IMAGE)).Docker.config
  const name = buildah('from', '--pull-never', IMAGE)
  onTestFinished(() => void buildah('rm', name))

  const root = buildah('mount', name)
  const mounts = service.volumes.map(({ source, target: given, read_only }) => {
    // An engine follows links such as /var/run inside the image, and buildah's chroot does not.
    const target = output('chroot', root, 'realpath', '--canonicalize-missing', given)
    const volume = join(folder, source)
    // A new volume takes its content, owner and mode from the image.
    if (!existsSync(volume)) execFileSync('cp', ['-a', join(root, target), volume])
    return `--volume=${volume}:${target}:${read_only ? 'ro' : 'rw'}`
  })
  const options = [
    '--isolation=chroot',
    `--user=${service.user ?? image.User}`,
    ...mounts,
    ...Object.entries(service.environment).map((entry) => `--env=${entry.join('=')}`),
  ]
  const start = (commandLine) =>
    network.start(['buildah', 'run', ...options, name, '--', ...commandLine], {
      env: { PATH: process.env.PATH },
    })

  /** As `docker compose exec -T`. */
  async function exec(commandLine, input) {
    const child = start(commandLine)
    child.stdin.end(input)
    const [stdout, stderr, [code]] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ])
    return { code, stdout, stderr }
  }

  const entryPoint = service.entrypoint ?? image.Entrypoint
  const [kind, ...check] = service.healthcheck?.test ?? image.Healthcheck.Test
  const healthCheck = kind === 'CMD' ? check : ['sh', '-c', ...check]

  return {
    exec,
    /** As `docker compose run -T`. */
    run: (args, input) => exec([...entryPoint, ...args], input),
    isHealthy: async () => (await exec(healthCheck)).code === 0,
    up() {
      const child = start([...entryPoint, ...(service.command ?? image.Cmd)])
      const running = { output: '', exited: once(child, 'close').then(([code]) => code) }
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (chunk) => (running.output += chunk))
      return running
    },
  }
}
