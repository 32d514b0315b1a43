import { Suspense, type ComponentProps } from 'react'
import { lazyComponent } from '../../../../lib/lazy-component.ts'

const GroupDialog = lazyComponent(async () => (await import('./GroupDialog.tsx')).GroupDialog)

/** The list of projects is a first screen, and so loads no form until one is opened. */
export function LazyGroupDialog(props: ComponentProps<typeof GroupDialog>) {
  return (
    <Suspense>
      <GroupDialog {...props} />
    </Suspense>
  )
}
