import { createHash } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { Operation } from '@drydock/contracts'
import type { MultipartFile } from '@fastify/multipart'
import type { FastifyRequest } from 'fastify'
import type { Upload } from '../access/handlers.ts'
import {
  AppError,
  errorCode,
  errorMessage,
  invalid,
  invalidField,
  tooLarge,
} from '../platform/errors.ts'
import { inTemporaryFolder } from '../platform/temporary-folders.ts'

type UploadRule = NonNullable<Operation['upload']>

interface Form {
  file: Upload | undefined
  fields: Record<string, unknown>
}

const printableName = (name: string) =>
  name
    .replace(/\p{Cc}/gu, '')
    .slice(0, 255)
    .toWellFormed() || 'upload'

async function saveFile(part: MultipartFile, path: string): Promise<Upload> {
  const hash = createHash('sha256')
  let size = 0
  await pipeline(
    part.file,
    async function* measure(chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        hash.update(chunk)
        size += chunk.length
        yield chunk
      }
    },
    createWriteStream(path),
  )
  return { path, size, name: printableName(part.filename ?? ''), sha256: hash.digest('hex') }
}

async function readForm(
  request: FastifyRequest,
  { field, maxBytes, optional }: UploadRule,
  folder: string,
): Promise<Form> {
  const missingFile = () =>
    invalidField(field, 'Send one file as multipart/form-data, in the field "{field}".', { field })
  const oversized = () =>
    tooLarge('The file is larger than {megabytes} MB.', { megabytes: maxBytes / 2 ** 20 })
  if (!request.isMultipart()) throw missingFile()

  const fields = new Map<string, unknown>()
  let file: Upload | undefined
  try {
    for await (const part of request.parts({ limits: { fileSize: maxBytes, fields: 32 } })) {
      if (part.type === 'field') {
        if (part.valueTruncated)
          throw tooLarge('The field "{field}" is too long.', { field: part.fieldname })
        // A form sends its empty fields too.
        if (part.value !== '') fields.set(part.fieldname, part.value)
        continue
      }
      if (file || part.fieldname !== field) throw missingFile()
      file = await saveFile(part, join(folder, 'upload'))
      if (part.file.truncated) throw oversized()
    }
  } catch (error) {
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw oversized()
    const isOurFailure = error instanceof Error && 'path' in error
    if (error instanceof AppError || isOurFailure || errorCode(error) === 'ENOSPC') throw error
    throw invalid('The upload is incomplete or malformed: {reason}', {
      reason: errorMessage(error),
    })
  }
  if (!file && !optional) throw missingFile()
  return { file, fields: Object.fromEntries(fields) }
}

/** Receives a multipart request into a private temporary folder, which is removed after `use`. */
export function withUpload<Result>(
  request: FastifyRequest,
  rule: UploadRule,
  use: (form: Form) => Promise<Result>,
): Promise<Result> {
  return inTemporaryFolder('upload', async (folder) => use(await readForm(request, rule, folder)))
}
