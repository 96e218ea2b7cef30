package org.gomoku

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.lifecycle.ViewModel
import androidx.lifecycle.viewModelScope
import java.io.IOException
import java.security.SecureRandom
import java.util.TimeZone
import kotlinx.coroutines.Job as Fetching
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableSharedFlow
import kotlinx.coroutines.flow.SharedFlow
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import org.gomoku.core.AppView
import org.gomoku.core.Effect
import org.gomoku.core.Event
import org.gomoku.core.HttpRequest
import org.gomoku.core.Job
import org.gomoku.core.Place
import org.gomoku.core.Screen
import org.gomoku.core.Theme
import org.gomoku.core.Touch
import org.gomoku.core.Update
import org.gomoku.core.ffi.Session
import org.gomoku.core.ffi.Worker
import org.gomoku.platform.Exports
import org.gomoku.platform.ForeignFile
import org.gomoku.platform.OfferedFiles
import org.gomoku.platform.Platform
import org.gomoku.platform.Storage
import org.gomoku.platform.causeWord

/**
 * Sends events to the core, holds its latest view, and carries out its effects. Main thread only.
 */
class Driver(private val platform: Platform, private val follow: (Update) -> Unit = {}) :
    ViewModel() {
    private val session = Session(platform.seed())
    private val workers = mutableMapOf<ULong, Worker>()
    private val fetches = mutableMapOf<ULong, Fetching>()
    private val offeredFiles = OfferedFiles()
    private val afterRefresh = mutableListOf<() -> Unit>()
    private val effectsForWindow = MutableSharedFlow<Effect>(extraBufferCapacity = 8)

    var view: AppView by
        mutableStateOf(
            AppView(
                screen = Screen.Loading,
                dialog = null,
                back = null,
                theme = Theme.SYSTEM,
                language = "",
                keepsScreenAwake = false,
                news = null,
                gamesWaiting = 0u,
                refresh = null,
            )
        )
        private set

    /** Where the touch that is being handled is. */
    var touchPlace: Place? = null

    /** How long ago it was made. A busy phone hears of it late. */
    var touchLagMs: Long = 0

    /** Sounds, haptics and sharing, which need a window. With none in sight they are dropped. */
    val windowEffects: SharedFlow<Effect> = effectsForWindow

    val exports: Exports = platform.exports

    init {
        send(Event.Launch(ByteArray(32).also(SecureRandom()::nextBytes), platform.server))
    }

    fun send(event: Event) {
        val update = session.update(event, platform.now().toULong(), platform.steadyNow().toULong())
        view = update.view
        follow(update)
        update.effects.forEach(::carryOut)
        if (view.refresh?.let { it.isBusy || it.isListening } != true) endRefresh()
    }

    fun refresh(done: () -> Unit) {
        afterRefresh += done
        send(Event.Refresh)
    }

    private fun endRefresh() {
        while (afterRefresh.isNotEmpty()) afterRefresh.removeAt(0).invoke()
    }

    /** For what a finger or a key did. */
    fun input(event: Event) {
        val madeAt = (platform.steadyNow() - touchLagMs).coerceAtLeast(0)
        if (session.admits(event, Touch(madeAt.toULong(), touchPlace))) send(event)
    }

    fun cameIntoSight() {
        send(Event.Foreground((TimeZone.getDefault().getOffset(platform.now()) / 60_000).toShort()))
    }

    fun receiveFiles(describe: () -> List<ForeignFile>) {
        askAnotherApp { offeredFiles.offer(describe()) }
    }

    /** It may be slow to answer, so it must not hold up the saves. */
    private fun askAnotherApp(question: () -> Event) {
        viewModelScope.launch { send(withContext(platform.foreignFiles) { question() }) }
    }

    private fun carryOut(effect: Effect) {
        when (effect) {
            is Effect.Read -> store(effect.key) { Event.Loaded(effect.key, read(effect.key)) }
            is Effect.Write ->
                store(effect.key) {
                    write(effect.key, effect.bytes)
                    Event.Stored(effect.key)
                }
            is Effect.Rename ->
                store(effect.key) {
                    rename(effect.key, effect.to)
                    Event.Stored(effect.key)
                }
            is Effect.Remove ->
                store(effect.key) {
                    remove(effect.key)
                    Event.Stored(effect.key)
                }
            Effect.List -> store("") { Event.Listed(list()) }
            is Effect.Transact ->
                onDisk({ cause -> Event.TransactionFailed(effect.transaction.id, cause) }) {
                    platform.storage.transact(effect.transaction)
                }
            is Effect.WriteExport ->
                onDisk({ cause -> Event.Exported(effect.id, cause) }) {
                    exports.write(effect.name, effect.bytes, effect.isStart)
                    Event.Exported(effect.id, null)
                }
            is Effect.ReadFile -> askAnotherApp { offeredFiles.read(effect.file) }
            is Effect.Think -> think(effect.job)
            is Effect.Fetch -> fetch(effect.request)
            is Effect.Cancel -> {
                workers[effect.id]?.cancel()
                fetches.remove(effect.id)?.cancel()
            }
            is Effect.Timer ->
                viewModelScope.launch {
                    withContext(platform.timers) { delay(effect.millis.toLong()) }
                    send(Event.TimerDone(effect.id))
                }
            Effect.Click,
            is Effect.Vibrate,
            is Effect.ShareText,
            is Effect.ShareFile,
            is Effect.ShareExport,
            is Effect.SharePicture,
            Effect.Paste,
            Effect.PickFile -> effectsForWindow.tryEmit(effect)
        }
    }

    private fun store(key: String, operation: Storage.() -> Event) {
        onDisk({ cause -> Event.StorageFailed(key, cause) }) { platform.storage.operation() }
    }

    private fun onDisk(failure: (String) -> Event, operation: () -> Event) {
        viewModelScope.launch {
            // The last save must reach the disk even if the activity is finishing.
            val answer =
                withContext(NonCancellable + platform.disk) {
                    try {
                        operation()
                    } catch (error: IOException) {
                        failure(error.causeWord())
                    }
                }
            send(answer)
        }
    }

    private fun think(job: Job) {
        val worker = Worker(job)
        workers[job.id] = worker
        viewModelScope.launch {
            val answer = withContext(platform.thinking) { worker.run() }
            workers.remove(job.id)?.close()
            send(answer)
        }
    }

    private fun fetch(request: HttpRequest) {
        fetches[request.id] = viewModelScope.launch {
            val answer = platform.network.fetch(request)
            fetches.remove(request.id)
            send(answer)
        }
    }

    override fun onCleared() {
        workers.values.forEach(Worker::cancel)
        endRefresh()
    }
}
