import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import {
  CONFIG_FORMAT,
  CONFIG_UPLOAD,
  configFileName,
  ConnectionConfig,
  CONVEY_VERSION,
  Name,
} from '@drydock/contracts'
import { decodeText } from '@drydock/contracts/text'
import type { FastifyReply } from 'fastify'
import type { Upload } from '../../../access/handlers.ts'
import type { Context } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { checkOutboundUrl } from '../../../platform/outbound/index.ts'
import { randomToken } from '../../../platform/secrets.ts'
import { validate } from '../../../platform/validate.ts'
import { parseJson } from './wire.ts'

const { field } = CONFIG_UPLOAD

type Kind = ConnectionConfig['kind']

export const newConfig = ({ config }: Context, kind: Kind, name: string): ConnectionConfig => ({
  format: CONFIG_FORMAT,
  version: CONVEY_VERSION,
  kind,
  id: randomUUID(),
  name,
  url: config.publicUrl,
  secret: randomToken(),
})

export function asDownload(reply: FastifyReply, config: ConnectionConfig) {
  reply.header('content-disposition', `attachment; filename="${configFileName(config)}"`)
  return config
}

export function refuseConfig(file: Upload | undefined) {
  if (file) throw invalidField(field, 'The side that makes the config file uploads none.')
}

function parseConfig(bytes: Buffer): ConnectionConfig {
  const notOurs = () => invalidField(field, 'This is not a config file of a Drydock connection.')
  function read<Value>(parse: (json: unknown) => Value): Value {
    try {
      return parse(parseJson(decodeText(bytes)))
    } catch {
      throw notOurs()
    }
  }
  const { version } = read((json) =>
    ConnectionConfig.pick({ format: true, version: true }).parse(json),
  )
  if (version > CONVEY_VERSION)
    throw invalidField(field, 'A newer Drydock made this file. Upgrade this instance to use it.')
  return read((json) => validate(ConnectionConfig.extend({ name: Name }), json))
}

export async function readConfig(ctx: Context, kind: Kind, file: Upload | undefined) {
  if (!file) throw invalidField(field, "Choose the other side's config file.")
  const config = parseConfig(await readFile(file.path))
  if (config.kind !== kind) {
    throw config.kind === 'application'
      ? invalidField(
          field,
          'This file connects two instances. An admin uploads it under App connections.',
        )
      : invalidField(
          field,
          "This file connects two projects. Upload it on the project's Connection page.",
        )
  }
  const url = checkOutboundUrl(ctx.config, config.url, { field, httpsOnly: true })
  const { id, name, secret } = config
  return { id, name, secret, url: url.href.replace(/\/+$/, '') }
}
