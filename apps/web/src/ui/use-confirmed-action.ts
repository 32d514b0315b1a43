import { useMutation } from '@tanstack/react-query'
import { confirm } from './confirm.tsx'

/** Runs one-click writes, each after its question if it has one. A failure shows as a snackbar. */
export function useConfirmedAction() {
  const { mutate } = useMutation({ mutationFn: (write: () => Promise<unknown>) => write() })
  return (write: () => Promise<unknown>, question?: Parameters<typeof confirm>[0]) => {
    if (!question) return mutate(write)
    void confirm({ danger: true, ...question }).then((isSure) => isSure && mutate(write))
  }
}
