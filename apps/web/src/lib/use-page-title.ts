import { useEffect } from 'react'

let pageTitle = 'Drydock'
let unread = 0

function showTitle() {
  document.title = unread > 0 ? `(${unread}) ${pageTitle}` : pageTitle
}

export function usePageTitle(title: string | undefined) {
  useEffect(() => {
    if (!title) return
    pageTitle = `${title} · Drydock`
    showTitle()
  }, [title])
}

export function useUnreadInTitle(count: number) {
  useEffect(() => {
    unread = count
    showTitle()
    return () => {
      unread = 0
      showTitle()
    }
  }, [count])
}
