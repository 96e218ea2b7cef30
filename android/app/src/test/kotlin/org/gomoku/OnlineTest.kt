package org.gomoku

import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithText
import java.net.InetAddress
import java.net.ServerSocket
import java.nio.file.Files
import kotlin.concurrent.thread
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import org.gomoku.core.Event
import org.gomoku.core.HttpRequest
import org.gomoku.core.Point
import org.gomoku.core.Screen
import org.gomoku.platform.Exports
import org.gomoku.platform.FileStorage
import org.gomoku.platform.HttpNetwork
import org.gomoku.platform.Platform
import org.junit.Assert.assertEquals
import org.junit.Assume.assumeTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** The real driver over real HTTP, on loopback. */
@RunWith(RobolectricTestRunner::class)
class OnlineTest : PhoneTest() {
    private fun until(isDone: () -> Boolean) {
        repeat(6_000) {
            phone.advanceClock(10)
            if (isDone()) return
            Thread.sleep(10)
        }
        error("stuck on ${phone.activity.driver.view.screen}")
    }

    @Test
    fun twoPhonesFinishAGameOnTheRealServer() {
        val server = System.getenv("GOMOKU_TEST_SERVER")
        check(server != null || System.getenv("CI") == null) { "CI must not skip a check" }
        assumeTrue("Skipped: `cargo xtask test android` starts the server", server != null)
        phone.network = HttpNetwork
        phone.holdClock = true
        phone.launch(1u)
        phone.act("get-server")
        phone.enter(server!!)
        phone.act("online-options start")
        fun Driver.lobby() = (view.screen as? Screen.Lobby)?.lobby
        fun Driver.says(words: String) =
            (view.screen as? Screen.Game)?.game?.status?.headline?.startsWith(words) == true
        until { phone.activity.driver.lobby()?.invitation != null }

        val folder = Files.createTempDirectory("guest").toFile()
        val guest = Driver(Platform(FileStorage(folder), Exports(folder)))
        guest.cameIntoSight()
        guest.send(Event.Record(phone.activity.driver.lobby()!!.invitation!!.link.toByteArray()))
        until { guest.lobby()?.choices?.lastOrNull()?.id == "join" }
        guest.send(Event.Press("join"))
        for (column in 0..4) {
            until { phone.activity.driver.says("Your turn") }
            phone.act("${'a' + column}7")
            if (column == 4) break
            until { guest.says("Your turn") }
            if (column == 2) phone.launch()
            guest.send(Event.Tap(Point(column.toUByte(), 0u)))
        }
        until { phone.activity.driver.says("You win") && guest.says("Your opponent wins") }
        guest.send(Event.Background)
        phone.act("back library")
        compose.onNodeWithText("You won online").assertIsDisplayed()
    }

    @Test
    fun aRedirectIsNotFollowedALongReplyIsCutAndACancelHangsUp() = runBlocking {
        val listener = ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))
        val request =
            HttpRequest(
                1u,
                "GET",
                "http://127.0.0.1:${listener.localPort}/",
                "",
                null,
                600_000u,
                3u,
            )
        fun answerWith(reply: String) = thread {
            listener.accept().use {
                it.getInputStream().bufferedReader().lineSequence().first(String::isEmpty)
                it.getOutputStream().write(reply.toByteArray())
            }
        }
        answerWith("HTTP/1.1 302 Found\r\nLocation: /next\r\nConnection: close\r\n\r\nabcdef")
        assertEquals(Event.Fetched(1u, 302u, "abc"), HttpNetwork.fetch(request))

        val waiting = launch(Dispatchers.Default) { HttpNetwork.fetch(request) }
        listener.accept().use {
            val lines = it.apply { soTimeout = 60_000 }.getInputStream().bufferedReader()
            while (lines.readLine() != "") continue
            waiting.cancel()
            assertEquals(null, lines.readLine())
        }
        listener.close()
        waiting.cancelAndJoin()
        assertEquals(Event.FetchFailed(1u, "no-connection"), HttpNetwork.fetch(request))
    }
}
