package org.gomoku

import org.gomoku.core.Event
import org.gomoku.core.InputGuard

/** Drops a person's input on what has only just appeared under it. The core says what that is. */
class Guard(private val now: () -> Long) {
    private val until: MutableMap<String, Long> = mutableMapOf()

    /** How long ago the touch that is being handled was made. A busy phone hears of it late. */
    var lagMs: Long = 0

    fun raise(guard: InputGuard) {
        for (id in guard.ids) until[id] = now() + guard.millis.toLong()
    }

    fun stops(event: Event): Boolean {
        val control =
            when (event) {
                is Event.Press -> event.id
                // Whoever has typed something has seen the dialog.
                is Event.Entered -> if (event.text.isEmpty()) "yes" else return false
                else -> "board"
            }
        return now() - lagMs < (until[control] ?: return false)
    }
}
