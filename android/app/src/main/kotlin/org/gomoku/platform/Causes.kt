package org.gomoku.platform

import java.io.FileNotFoundException
import java.io.InterruptedIOException
import java.nio.file.AccessDeniedException

/** Why something failed, as a word that the core can say in the user's language. */
fun Throwable.causeWord(otherwise: String = "system-fault"): String {
    // Java has no type for most of the system's errors, but passes on their text.
    fun says(words: String): Boolean = message.orEmpty().contains(words)
    return when {
        says("No space left") || says("EDQUOT") -> "no-space"
        this is SecurityException || this is AccessDeniedException -> "not-allowed"
        says("Permission denied") -> "not-allowed"
        this is FileNotFoundException -> "not-found"
        this is InterruptedIOException -> "timed-out"
        else -> otherwise
    }
}
