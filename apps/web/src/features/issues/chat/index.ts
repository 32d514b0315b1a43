import { lazyComponent } from '../../../lib/lazy-component.ts'

export const ChatDrawer = lazyComponent(async () => (await import('./ChatDrawer.tsx')).ChatDrawer)
