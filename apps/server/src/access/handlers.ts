import type { OperationName, Operations, Reply } from '@drydock/contracts'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { z } from 'zod'
import type { Context, UserActor } from '../platform/context.ts'
import type { IssueScope, ProjectScope } from './scopes.ts'

/** A file in a temporary folder, which goes when the request ends. */
export interface Upload {
  path: string
  name: string
  size: number
  sha256: string
}

type Part<Declared, Key extends string> =
  Declared extends Record<Key, infer Schema extends z.ZodType>
    ? Record<Key, z.output<Schema>>
    : unknown

type FileOf<Declared> = Declared extends { upload: { optional: true } }
  ? { file?: Upload }
  : Declared extends { upload: object }
    ? { file: Upload }
    : unknown

type InputOf<Declared> = Part<Declared, 'params'> &
  Part<Declared, 'query'> &
  Part<Declared, 'body'> &
  FileOf<Declared> &
  (Declared extends { access: `project:${string}` } ? { project: ProjectScope } : unknown) &
  (Declared extends { access: `issue:${string}` } ? { issue: IssueScope } : unknown) & {
    request: FastifyRequest
    reply: FastifyReply
  }

type ContextOf<Declared> = Declared extends { access: 'public' } ? Context : Context<UserActor>

/** Runs after the caller is authorised and the input validated. */
export type Handler<Name extends OperationName> = (
  ctx: ContextOf<Operations[Name]>,
  input: InputOf<Operations[Name]>,
) => Promise<Reply<Name>>

/**
 * Every operation but a GET runs in one transaction, unless it is wrapped like this. That is for
 * those that only read, or that do slow work (hashing, parsing, the network) before they write.
 */
export interface OutsideTransaction<Name extends OperationName> {
  outsideTransaction: Handler<Name>
}

export type Handlers = { [Name in OperationName]: Handler<Name> | OutsideTransaction<Name> }

export type SomeHandlers = Partial<Handlers>
