// PGlite starts with flushing off, its fdatasync does nothing, and its file layer has no fsync.
import { fsyncSync } from 'node:fs'
import { PGlite, type Extension } from '@electric-sql/pglite'
import { flushFolder } from '../flush.ts'

interface OpenFile {
  /** A folder has no descriptor. */
  nfd?: number
  node: unknown
}

/** What is used of Emscripten's file layer, which PGlite's types leave out. */
interface FileLayer {
  stream_ops: { fsync?: (file: OpenFile) => number }
  realPath(node: unknown): string
  /** Hands an error of Node's on to PostgreSQL. */
  tryFSOperation(operation: () => void): void
}

function addFsync(files: FileLayer) {
  files.stream_ops.fsync = ({ nfd, node }) => {
    files.tryFSOperation(() =>
      nfd === undefined ? flushFolder(files.realPath(node)) : fsyncSync(nfd),
    )
    return 0
  }
}

/** As an extension it is in place before PostgreSQL starts, so recovery from a crash flushes too. */
export const fsync: Extension = {
  name: 'fsync',
  setup: async (_, options: { preRun?: unknown[] }) => ({
    emscriptenOpts: {
      ...options,
      preRun: [...(options.preRun ?? []), ({ NODEFS }: { NODEFS: FileLayer }) => addFsync(NODEFS)],
    },
  }),
}

export const FLUSHING_START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  '-c',
  'wal_sync_method=fsync',
]
