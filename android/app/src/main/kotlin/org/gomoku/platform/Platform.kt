package org.gomoku.platform

import android.os.SystemClock
import kotlin.random.Random
import kotlin.random.nextULong
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Dispatchers

/**
 * What the core does without: files, chance, the network, threads and time. Tests bring their own.
 */
class Platform(
    val storage: Storage,
    val exports: Exports,
    val seed: () -> ULong = { Random.nextULong() },
    /** One operation at a time, in order. */
    val disk: CoroutineDispatcher = Dispatchers.IO.limitedParallelism(1),
    val thinking: CoroutineDispatcher = Dispatchers.Default,
    val timers: CoroutineDispatcher = Dispatchers.Default,
    val network: Network = HttpNetwork,
    val foreignFiles: CoroutineDispatcher = Dispatchers.IO,
    /** The one that the app was built with. */
    val server: String? = null,
    /** In milliseconds, on a clock that the user can't set. */
    val steadyNow: () -> Long = SystemClock::uptimeMillis,
    /** The Unix time in milliseconds. */
    val now: () -> Long = System::currentTimeMillis,
)
