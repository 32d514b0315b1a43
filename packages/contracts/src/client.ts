import type { z } from 'zod'
import type { ErrorReply, FileReply } from './common.ts'
import { API_BASE } from './operation.ts'
import type { OperationName, Operations, Reply } from './registry.ts'
import type { Route, Routes } from './routes.ts'

type Part<Declared, Key extends string> =
  Declared extends Record<Key, infer Schema extends z.ZodType>
    ? object extends z.input<Schema>
      ? Partial<Record<Key, z.input<Schema>>>
      : Record<Key, z.input<Schema>>
    : unknown

type FileOf<Declared> = Declared extends { upload: { optional: true } }
  ? { file?: File }
  : Declared extends { upload: object }
    ? { file: File }
    : unknown

export type CallInput<Name extends OperationName> = Part<Operations[Name], 'params'> &
  Part<Operations[Name], 'query'> &
  Part<Operations[Name], 'body'> &
  FileOf<Operations[Name]> &
  CallOptions

export interface CallOptions {
  signal?: AbortSignal
  /** Told the share of an upload that has been sent, from 0 to 1, if the transport can tell. */
  onProgress?: (share: number) => void
}

/** A file arrives as a `File`, with the name that the server gave it. */
type Received<Name extends OperationName> = Reply<Name> extends FileReply ? File : Reply<Name>

export type Client = {
  [Name in OperationName]: (
    ...input: object extends CallInput<Name> ? [CallInput<Name>?] : [CallInput<Name>]
  ) => Promise<Received<Name>>
}

export type Transport = (
  url: string,
  request: RequestInit & Pick<CallOptions, 'onProgress'>,
) => Promise<Response>

export class ApiError extends Error {
  constructor(
    readonly status: number,
    /** Missing when something other than Drydock answered, such as a proxy. */
    readonly reply: ErrorReply | undefined,
  ) {
    super(reply?.detail ?? `HTTP ${status}`)
  }
}

type Fields = Record<string, string | number | boolean | string[] | undefined>

interface UntypedInput extends CallOptions {
  params?: Fields
  query?: Fields
  body?: Fields
  file?: File
}

const textEntries = (fields: Fields = {}) =>
  Object.entries(fields).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  )

function urlOf({ path }: Route, { params = {}, query }: UntypedInput): string {
  const filledPath = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  )
  const search = new URLSearchParams(textEntries(query)).toString()
  return API_BASE + filledPath + (search && `?${search}`)
}

function contentOf({ hasBody, fileField }: Route, { body, file }: UntypedInput): RequestInit {
  if (fileField && file) {
    const form = new FormData()
    for (const [name, value] of textEntries(body)) form.set(name, value)
    form.set(fileField, file)
    return { body: form }
  }
  if (!hasBody) return {}
  return { body: JSON.stringify(body ?? {}), headers: { 'content-type': 'application/json' } }
}

const isErrorReply = (reply: unknown): reply is ErrorReply =>
  typeof reply === 'object' && reply !== null && 'detail' in reply && 'requestId' in reply

async function fileOf(response: Response): Promise<File> {
  const disposition = response.headers.get('content-disposition') ?? ''
  const name = decodeURIComponent(/filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1] ?? 'download')
  const content = await response.blob()
  return new File([content], name, { type: content.type })
}

/** `onFailure` hears of each call that fails, before its caller does. */
export function createClient(
  routes: Routes,
  send: Transport,
  onFailure?: (name: OperationName, error: unknown) => void,
): Client {
  async function call(route: Route, input: UntypedInput = {}): Promise<unknown> {
    const response = await send(urlOf(route, input), {
      method: route.method,
      signal: input.signal,
      onProgress: input.onProgress,
      ...contentOf(route, input),
    })
    if (response.ok && route.givesFile) return fileOf(response)
    if (response.ok) return response.status === 204 ? undefined : response.json()
    const reply: unknown = await response.json().catch(() => undefined)
    throw new ApiError(response.status, isErrorReply(reply) ? reply : undefined)
  }

  const calls = (Object.keys(routes) as OperationName[]).map((name) => [
    name,
    (input?: UntypedInput) =>
      call(routes[name], input).catch((error: unknown) => {
        onFailure?.(name, error)
        throw error
      }),
  ])
  return Object.fromEntries(calls) as Client
}
