package org.gomoku.platform

import android.media.AudioAttributes
import android.media.SoundPool
import android.view.View
import androidx.core.view.HapticFeedbackConstantsCompat
import androidx.core.view.ViewCompat
import org.gomoku.R
import org.gomoku.core.Effect
import org.gomoku.core.Haptic

/** Plays the stone's click and the haptics. */
class Feedback(private val view: View) : AutoCloseable {
    private val sounds =
        SoundPool.Builder()
            .setMaxStreams(2)
            .setAudioAttributes(
                AudioAttributes.Builder()
                    .setUsage(AudioAttributes.USAGE_GAME)
                    .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
                    .build()
            )
            .build()
    private val click = sounds.load(view.context, R.raw.stone, 1)

    fun give(effect: Effect) {
        if (effect is Effect.Click) sounds.play(click, 1f, 1f, 1, 0, 1f)
        if (effect is Effect.Vibrate) ViewCompat.performHapticFeedback(view, effect.haptic.constant)
    }

    override fun close(): Unit = sounds.release()
}

private val Haptic.constant: Int
    get() =
        when (this) {
            Haptic.STONE -> HapticFeedbackConstantsCompat.VIRTUAL_KEY
            Haptic.REFUSAL -> HapticFeedbackConstantsCompat.REJECT
            Haptic.GAME_OVER -> HapticFeedbackConstantsCompat.CONFIRM
        }
