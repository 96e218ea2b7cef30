package org.gomoku

import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.net.Uri
import android.os.Looper
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.junit4.ComposeTestRule
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.performTextReplacement
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.unit.dp
import androidx.core.content.FileProvider
import androidx.core.content.IntentCompat
import androidx.core.net.toUri
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.viewModelScope
import androidx.test.core.app.ActivityScenario
import androidx.test.core.app.ApplicationProvider
import java.io.File
import java.io.IOException
import kotlin.coroutines.CoroutineContext
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.launch
import kotlinx.coroutines.test.StandardTestDispatcher
import org.gomoku.core.BoardView
import org.gomoku.core.Effect
import org.gomoku.core.Event
import org.gomoku.core.GameView
import org.gomoku.core.HttpRequest
import org.gomoku.core.LobbyView
import org.gomoku.core.Screen
import org.gomoku.core.Status
import org.gomoku.core.StudyView
import org.gomoku.core.Transaction
import org.gomoku.platform.Exports
import org.gomoku.platform.FileStorage
import org.gomoku.platform.Network
import org.gomoku.platform.Platform
import org.gomoku.platform.Storage
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf

/** The real activity over the real core and real files. Only the test moves threads and time. */
@OptIn(ExperimentalCoroutinesApi::class)
class Phone(val compose: ComposeTestRule) : AutoCloseable {
    private val application = ApplicationProvider.getApplicationContext<GomokuApplication>()

    init {
        // FileProvider keeps its folders in a static, and each test has new ones.
        Robolectric.buildContentProvider(FileProvider::class.java).create()
    }

    private val disk = StandardTestDispatcher()
    private val countedDisk = counted(disk)
    private val thinking = StandardTestDispatcher()
    private var jobsStarted = 0
    private val countedThinking = counted(thinking)
    private val timers = StandardTestDispatcher()
    private var scenario: ActivityScenario<MainActivity>? = null
    private var seed = 0uL
    private var isLandscape = false

    val folder: File = application.filesDir
    val feedback = mutableListOf<Effect>()
    /** Those that are still out, each with the way to answer it. */
    val requests = mutableListOf<Pair<HttpRequest, CompletableDeferred<Event>>>()
    var fetches = 0
    var network = Network { request ->
        val out = request to CompletableDeferred<Event>()
        fetches++
        requests += out
        try {
            out.second.await()
        } finally {
            requests -= out
        }
    }
    /** Fingers keep a time of their own, which no game's clock is charged. */
    private var fingerTime = 0L
    var holdThinking = false
    var holdClock = false
    var breakWrites = false

    val activity: MainActivity
        get() {
            lateinit var current: MainActivity
            scenario!!.onActivity { current = it }
            return current
        }

    val game: GameView
        get() = (activity.driver.view.screen as Screen.Game).game

    private val study: StudyView?
        get() = (activity.driver.view.screen as? Screen.Study)?.study

    private val lobby: LobbyView?
        get() = (activity.driver.view.screen as? Screen.Lobby)?.lobby

    val board: BoardView
        get() = study?.board ?: game.board

    val status: Status
        get() = study?.status ?: lobby?.status ?: game.status

    val titles: Pair<String, String?>
        get() =
            study?.let { it.title to it.subtitle }
                ?: lobby?.let { it.title to it.subtitle }
                ?: (game.title to game.subtitle)

    init {
        val files = FileStorage(folder)
        val storage =
            object : Storage by files {
                override fun write(key: String, bytes: ByteArray) =
                    if (breakWrites)
                        throw IOException("write failed: ENOSPC (No space left on device)")
                    else files.write(key, bytes)

                override fun transact(transaction: Transaction): Event =
                    if (breakWrites && transaction.puts.isNotEmpty())
                        Event.TransactionFailed(transaction.id, "no-space")
                    else files.transact(transaction)
            }
        application.platform =
            Platform(
                storage,
                Exports(application.cacheDir),
                { seed },
                countedDisk,
                countedThinking,
                timers,
                { network.fetch(it) },
                foreignFiles = countedDisk,
                steadyNow = { fingerTime },
            ) {
                timers.scheduler.currentTime
            }
    }

    /** Work that changes no view is still a reason to go on settling. */
    private fun counted(dispatcher: CoroutineDispatcher) =
        object : CoroutineDispatcher() {
            override fun dispatch(context: CoroutineContext, block: Runnable) {
                jobsStarted++
                dispatcher.dispatch(context, block)
            }
        }

    fun launch(seed: ULong = this.seed + 1u) {
        close()
        this.seed = seed
        scenario = ActivityScenario.launch(MainActivity::class.java)
        val driver = activity.driver
        driver.viewModelScope.launch(Dispatchers.Unconfined) {
            driver.windowEffects.collect(feedback::add)
        }
        settle()
    }

    override fun close() {
        scenario?.close()
        scenario = null
    }

    /** Lets a session that has no activity read and write. */
    fun runDisk() {
        disk.scheduler.advanceUntilIdle()
        shadowOf(Looper.getMainLooper()).idle()
    }

    fun moveTo(state: Lifecycle.State) {
        scenario!!.moveToState(state)
    }

    fun copy(text: String) {
        application
            .getSystemService(ClipboardManager::class.java)
            .setPrimaryClip(ClipData.newPlainText("", text))
    }

    fun enter(text: String) {
        compose.onNodeWithTag("field").performTextReplacement(text)
        act("yes")
    }

    /** Answers the newest request. */
    fun reply(status: Int, body: String) {
        val (request, answer) = requests.last()
        answer.complete(Event.Fetched(request.id, status.toUShort(), body))
        settle()
    }

    fun dropRequest() {
        val (request, answer) = requests.last()
        answer.complete(Event.FetchFailed(request.id, "no-connection"))
        settle()
    }

    /** As when the user taps a file, or a link to the app, in another app. */
    fun openWith(text: String) {
        if (text.startsWith("gomoku:")) {
            val link =
                Intent(Intent.ACTION_VIEW, text.toUri()).addCategory(Intent.CATEGORY_BROWSABLE)
            check(application.packageManager.queryIntentActivities(link, 0).any()) {
                "no filter takes it"
            }
            return activity.onNewIntent(link)
        }
        val file = application.cacheDir.resolve("record").apply { writeText(text) }
        activity.onNewIntent(Intent(Intent.ACTION_VIEW, Uri.fromFile(file)))
        settle()
    }

    /** What the last share sheet was opened with. */
    fun shared(): Intent? =
        shadowOf(application).nextStartedActivity?.let {
            IntentCompat.getParcelableExtra(it, Intent.EXTRA_INTENT, Intent::class.java)
        }

    fun rotate() {
        isLandscape = !isLandscape
        RuntimeEnvironment.setQualifiers(if (isLandscape) "+land" else "+port")
        scenario!!.recreate()
        settle()
    }

    /**
     * Robolectric has one locale, so of several this takes the one that Android would put first.
     */
    fun speak(tags: List<String>) {
        val ours = listOf("en", "ja", "ko", "pl", "ru", "zh")
        val first = tags.find { it.substringBefore("-") in ours } ?: tags.first()
        RuntimeEnvironment.setQualifiers("+b+" + first.replace('-', '+'))
        scenario?.recreate()
    }

    /** As TalkBack would: the action of that name on the status, or else the control. */
    fun activate(name: String) {
        fingerTime += 1_000
        val live = SemanticsMatcher.keyIsDefined(SemanticsProperties.LiveRegion)
        val actions =
            compose.onAllNodes(live).fetchSemanticsNodes().flatMap {
                it.config.getOrElse(SemanticsActions.CustomActions, ::emptyList)
            }
        actions.find { it.label == name }?.action?.invoke()
            ?: compose
                .onNode(hasClickAction() and (hasText(name) or hasContentDescription(name)))
                .performSemanticsAction(SemanticsActions.OnClick)
    }

    /** Touches buttons and points, which are told apart by their names. */
    fun act(words: String, pause: Long = 1_000) {
        for (word in words.split(" ")) {
            if (word.matches(Regex("[a-t]\\d+"))) {
                touchBoard(pause) { click(at(word)) }
            } else {
                fingerTime += pause
                scrolledTo(word).performTouchInput { click() }
            }
            settle()
        }
    }

    /**
     * Taps twice at one place, whatever has come to be there. A dialog has a window of its own, so
     * if one has come up, the second tap goes to its Yes.
     */
    fun double(word: String) {
        if (word.matches(Regex("[a-t]\\d+"))) {
            act(word)
            return act(word, pause = 120)
        }
        val place = scrolledTo(word).fetchSemanticsNode().boundsInRoot.center
        act(word)
        fingerTime += 120
        if (activity.driver.view.dialog != null) {
            compose.onNodeWithTag("yes").performTouchInput { click() }
        } else {
            compose.onRoot().performTouchInput { click(place) }
        }
        settle()
    }

    /** Drags along the chart from its middle, to the place of the position with so many stones. */
    fun scrub(stones: Int) {
        fingerTime += 1_000
        val last = study!!.chart!!.leads.lastIndex
        compose.onNodeWithTag("chart").performTouchInput {
            val inset = 8.dp.toPx()
            down(center)
            moveTo(Offset(inset + (width - 2 * inset) * stones / last, centerY))
            up()
        }
    }

    fun touchBoard(pause: Long = 1_000, gesture: TouchInjectionScope.() -> Unit) {
        fingerTime += pause
        compose.onNodeWithTag("board").performTouchInput(gesture)
    }

    /** The middle of a point's accessibility node, measured from the board's corner. */
    fun at(point: String): Offset {
        fun bounds(tag: String) = compose.onNodeWithTag(tag).fetchSemanticsNode().boundsInRoot
        return bounds(point).center - bounds("board").topLeft
    }

    private fun scrolledTo(tag: String): SemanticsNodeInteraction {
        val node = compose.onNodeWithTag(tag)
        val scrolls = hasAnyAncestor(hasScrollAction()).matches(node.fetchSemanticsNode())
        return if (scrolls) node.performScrollTo() else node
    }

    /** Runs three rounds of the jobs that are held. */
    fun think() =
        repeat(3) {
            thinking.scheduler.advanceUntilIdle()
            settle()
        }

    fun advanceClock(millis: Long) {
        timers.scheduler.advanceTimeBy(millis)
        settle()
    }

    /** Runs everything that isn't held, until a round of it changes nothing. */
    fun settle() {
        val driver = scenario?.let { activity.driver } ?: return
        var quietRounds = 0
        while (quietRounds < 2) {
            val before = driver.view to jobsStarted
            disk.scheduler.advanceUntilIdle()
            if (!holdThinking) thinking.scheduler.advanceUntilIdle()
            if (holdClock) timers.scheduler.runCurrent() else timers.scheduler.advanceUntilIdle()
            shadowOf(Looper.getMainLooper()).idle()
            quietRounds = if (driver.view to jobsStarted == before) quietRounds + 1 else 0
        }
        compose.waitForIdle()
    }
}
