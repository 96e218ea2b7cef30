package org.gomoku

import android.content.Intent
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.graphics.toArgb
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.isEnabled
import androidx.compose.ui.test.isOn
import androidx.compose.ui.test.isSelected
import androidx.compose.ui.test.onAllNodesWithTag
import androidx.compose.ui.test.onAllNodesWithText
import androidx.compose.ui.test.onFirst
import androidx.compose.ui.test.onNodeWithTag
import androidx.core.graphics.applyCanvas
import androidx.core.graphics.createBitmap
import androidx.core.graphics.get
import androidx.lifecycle.Lifecycle
import java.io.File
import kotlinx.coroutines.launch
import org.gomoku.core.BoardMark
import org.gomoku.core.Effect
import org.gomoku.core.Paint
import org.gomoku.core.Point
import org.gomoku.core.Span
import org.gomoku.ui.board.BoardColours
import org.junit.Assert.assertEquals
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.annotation.Config

/** Replays `tests/scenarios/` on the oldest Android. docs/testing.md describes the verbs. */
@Config(sdk = [28])
@RunWith(ParameterizedRobolectricTestRunner::class)
class ScenarioTest(private val name: String) : PhoneTest() {
    companion object {
        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}")
        fun names() = File(sharedTests, "scenarios").list()!!.sorted().also { check(it.any()) }
    }

    @Test
    fun passes() {
        File(sharedTests, "scenarios/$name").readLines().forEachIndexed { index, line ->
            try {
                if (line.isNotEmpty() && !line.startsWith("#")) step(line)
            } catch (failure: Throwable) {
                throw AssertionError("$name:${index + 1}: $line: ${failure.message}", failure)
            }
        }
    }

    private fun split(line: String) = line.substringBefore(" ") to line.substringAfter(" ", "")

    private fun step(line: String) {
        val (verb, rest) = split(line)
        when {
            verb == "expect" -> return expect(rest)
            verb == "launch" -> phone.launch(rest.removePrefix("seed=").toULong())
            line == "relaunch" -> phone.launch()
            line == "rotate" -> phone.rotate()
            verb == "press" -> {
                check(button(rest) in listOf("enabled", "selected")) { "it is ${button(rest)}" }
                phone.act(rest)
            }
            verb == "tap" -> phone.act(rest)
            verb == "double" -> phone.double(rest)
            verb == "hurry" -> phone.act(rest, pause = 120)
            verb == "activate" -> phone.activate(rest)
            verb == "languages" -> phone.speak(rest.split(" "))
            verb == "scrub" -> phone.scrub(rest.toInt())
            line == "background" -> phone.moveTo(Lifecycle.State.CREATED)
            line == "foreground" -> phone.moveTo(Lifecycle.State.RESUMED)
            verb == "enter" -> phone.enter(rest)
            verb == "reply" ->
                split(rest).let { (status, body) -> phone.reply(status.toInt(), body) }
            line == "drop" -> phone.dropRequest()
            verb == "copy" -> phone.copy(rest)
            verb == "open" -> phone.openWith(rest)
            line == "back" -> phone.activity.onBackPressedDispatcher.onBackPressed()
            line == "hold thinking" -> phone.holdThinking = true
            line == "release thinking" -> phone.holdThinking = false
            line == "think" -> phone.think()
            line == "hold clock" -> phone.holdClock = true
            line == "release clock" -> phone.holdClock = false
            verb == "wait" -> phone.advanceClock(rest.toLong())
            line == "break writes" -> phone.breakWrites = true
            line == "mend writes" -> phone.breakWrites = false
            verb == "store" ->
                split(rest).let { (key, text) -> File(phone.folder, key).writeText(text) }
            else -> error("unknown verb")
        }
        phone.settle()
    }

    private fun expect(line: String) {
        val (subject, rest) = split(line)
        val (which, expected) =
            if (subject in listOf("stone", "point", "button", "file")) split(rest) else "" to rest
        val actual =
            when (subject) {
                "screen" ->
                    listOf("home", "options", "game", "settings", "menu", "study", "lobby").single {
                        node("screen-$it") != null
                    }
                "dialog" -> shown(phone.activity.driver.view.dialog?.title)
                "button" -> button(which)
                "title" -> shown(phone.titles.first)
                "subtitle" -> shown(phone.titles.second)
                "point" -> label(which)
                "suggested" -> mark<BoardMark.Suggested>()?.point?.name()
                "status" -> shown(phone.status.headline)
                "spoken" -> label("status").trim()
                "detail" -> shown(phone.status.detail)
                "notice" -> shown(phone.status.notice)
                "score" -> shown(phone.game.score.wins)
                "stones" -> stonesOnScreen()
                "stone" ->
                    label(which).split(", ")[1].lowercase().takeIf {
                        it in listOf("black", "white")
                    }
                "last-move" -> phone.board.lastMove?.name()
                "pending" -> phone.board.pending?.name()
                "winning-line" -> drawn(winningRow(), Paint.ACCENT)
                "overline" -> drawn(mark<BoardMark.Overline>()?.span, Paint.OVERLINE)
                "barred" -> mark<BoardMark.Barred>()?.span?.name()
                "clocks" -> phone.game.seats.mapNotNull { shown(it.clock?.face) }.joinToString(" ")
                "text" ->
                    expected.takeIf { compose.onAllNodesWithText(it).fetchSemanticsNodes().any() }
                "shared" ->
                    phone.shared()?.getStringExtra(Intent.EXTRA_TEXT)?.trim()?.replace('\n', ' ')
                "request" ->
                    phone.requests.lastOrNull()?.first?.run {
                        "$method $url ${body.orEmpty()}".trim()
                    }
                "requests" -> phone.fetches
                "awake" -> if (phone.activity.window.decorView.keepScreenOn) "yes" else "no"
                "clicks" -> phone.feedback.count { it is Effect.Click }
                "haptics" -> phone.feedback.count { it is Effect.Vibrate }
                "file" -> phone.folder.listFiles()!!.find { it.name.startsWith(which) }?.readText()
                else -> error("unknown subject")
            }
        assertEquals(expected, actual?.toString() ?: "none")
    }

    private fun node(tag: String) =
        compose.onAllNodesWithTag(tag).fetchSemanticsNodes().singleOrNull()

    private fun label(point: String) =
        compose
            .onNodeWithTag(point)
            .fetchSemanticsNode()
            .config[SemanticsProperties.ContentDescription]
            .single()

    private fun stonesOnScreen() =
        compose.onAllNodes(isPoint).fetchSemanticsNodes().count {
            Regex(", (Black|White)") in it.config[SemanticsProperties.ContentDescription].single()
        }

    /** The view's text, once it is seen to be on the screen. */
    private fun shown(text: String?) = text?.also {
        compose.onAllNodesWithText(it, useUnmergedTree = true).onFirst().assertIsDisplayed()
    }

    private inline fun <reified Kind : BoardMark> mark(): Kind? =
        phone.board.marks.filterIsInstance<Kind>().firstOrNull()

    private fun winningRow(): Span? =
        mark<BoardMark.WinningLine>()?.span ?: mark<BoardMark.WinningStones>()?.span

    /** The row, if its paint is on the screen between each two of its stones. */
    private fun drawn(row: Span?, paint: Paint): String? {
        if (row == null) return null
        val window = phone.activity.window.decorView
        val picture = createBitmap(window.width, window.height).applyCanvas(window::draw)
        val (start, end) =
            listOf(row.start, row.end).map { node(it.name())!!.boundsInWindow.center }
        val gaps =
            maxOf(
                row.end.column.toInt() - row.start.column.toInt(),
                row.end.row.toInt() - row.start.row.toInt(),
            )
        fun crosses(gap: Int) =
            (25..75).any {
                val at = lerp(start, end, (gap + it / 100f) / gaps)
                picture[at.x.toInt(), at.y.toInt()] == BoardColours.Day[paint].toArgb()
            }
        return row.name().takeIf { (0..<gaps).all(::crosses) }
    }

    private fun button(id: String): String {
        val node = node(id) ?: return "absent"
        return when {
            !isEnabled().matches(node) -> "disabled"
            (isSelected() or isOn()).matches(node) -> "selected"
            else -> "enabled"
        }
    }

    private fun Span.name() = "${start.name()} ${end.name()}"
}

fun Point.name() = "${'a' + column.toInt()}${row.toInt() + 1}"
