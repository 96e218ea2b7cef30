package org.gomoku

import org.gomoku.core.Event
import org.gomoku.core.InputGuard
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

class GuardTest {
    @Test
    fun aTouchIsJudgedByWhenItWasMade() {
        var now = 0L
        val guard = Guard { now }
        guard.raise(InputGuard(listOf("rematch"), 350u))
        now = 1_000
        assertFalse(guard.stops(Event.Press("rematch")))
        guard.lagMs = 900
        assertTrue(guard.stops(Event.Press("rematch")))
    }
}
