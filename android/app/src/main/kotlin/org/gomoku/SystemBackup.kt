package org.gomoku

import android.app.backup.BackupAgent
import android.app.backup.BackupDataInput
import android.app.backup.BackupDataOutput
import android.app.backup.FullBackupDataOutput
import android.os.ParcelFileDescriptor
import java.io.File

/** More than the header that each file gets in a backup. */
private const val BYTES_A_HEADER: Long = 4_096

/**
 * Android backs up nothing of an app that is over its quota, which is 25 MB in the cloud. So a
 * large library is left out, and the ratings, the settings and the games in progress still go.
 */
class SystemBackup : BackupAgent() {
    override fun onFullBackup(data: FullBackupDataOutput) {
        filesThatFit(filesDir, data.quota).forEach { fullBackupFile(it, data) }
    }

    // These two are for backups by key and value, which the manifest turns off.
    override fun onBackup(
        oldState: ParcelFileDescriptor?,
        data: BackupDataOutput?,
        newState: ParcelFileDescriptor?,
    ) {}

    override fun onRestore(
        data: BackupDataInput?,
        appVersionCode: Int,
        newState: ParcelFileDescriptor?,
    ) {}
}

/** The smallest first. A quota that is not known is negative. */
internal fun filesThatFit(folder: File, quota: Long): List<File> {
    // The system adds a few small files of its own.
    var room = (if (quota < 0) 25L shl 20 else quota) - 16 * BYTES_A_HEADER
    // The reserve only holds space on the disk, and would take the library's room.
    val files = folder.listFiles().orEmpty().filter { it.name != "library.reserve" }
    return files.sortedBy(File::length).takeWhile { file ->
        room -= file.length() + BYTES_A_HEADER
        room >= 0
    }
}
