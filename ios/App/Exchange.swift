import GomokuCore
import GomokuKit
import SwiftUI
import UIKit

/// Games to and from other apps.
@MainActor
struct Exchange {
    let model: AppModel

    func paste() {
        model.receive(text: UIPasteboard.general.string ?? "")
    }

    func open(_ files: [URL]) {
        model.receiveFiles { files.map(Self.describe) }
    }

    /// A file from the picker or from "open with" can be reached only inside its security scope.
    nonisolated private static func inScope<Value>(of file: URL, _ work: () throws -> Value)
        rethrows -> Value
    {
        let isScoped: Bool = file.startAccessingSecurityScopedResource()
        defer { if isScoped { file.stopAccessingSecurityScopedResource() } }
        return try work()
    }

    nonisolated private static func describe(_ file: URL) -> ForeignFile {
        let size: Int? = try? inScope(of: file) {
            try file.resourceValues(forKeys: [.fileSizeKey]).fileSize
        }
        return ForeignFile(name: file.lastPathComponent, size: size ?? 0) {
            try inScope(of: file) { try openHandle(file) }
        }
    }

    /// Coordination fetches a file that is still in the cloud. An open file stays readable after it.
    nonisolated private static func openHandle(_ file: URL) throws -> FileHandle {
        var failure: NSError?
        var handle: Result<FileHandle, any Error> = .failure(CocoaError(.fileReadUnknown))
        NSFileCoordinator().coordinate(readingItemAt: file, options: [], error: &failure) {
            (local: URL) in
            handle = Result { try FileHandle(forReadingFrom: local) }
        }
        if let failure { throw failure }
        return try handle.get()
    }

    func share(picture board: BoardView, name: String) {
        let side: Double = 1200
        let marks: [Mark] = BoardPainter(board, side: side / 3).picture
        let renderer = ImageRenderer(
            content: MarksView(marks: marks, size: Spot(repeating: side / 3)))
        renderer.scale = 3
        if let png = renderer.uiImage?.pngData() { share(file: png, name: name) }
    }

    func share(file bytes: Data, name: String) {
        do {
            try Exports.write(bytes, to: name, isStart: true)
            share(Exports.file(name))
        } catch {
            model.sharingFailed(error)
        }
    }

    func share(_ item: Any) {
        let scenes = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
        guard let window = scenes.first?.keyWindow else { return }
        let sheet = UIActivityViewController(activityItems: [item], applicationActivities: nil)
        // On an iPad it is a popover, which must have somewhere to stand.
        if let popover = sheet.popoverPresentationController {
            popover.sourceView = window
            popover.sourceRect = CGRect(x: window.bounds.midX, y: 80, width: 1, height: 1)
        }
        // A menu may be up in a sheet of its own.
        let top: UIViewController? =
            window.rootViewController?.presentedViewController ?? window.rootViewController
        top?.present(sheet, animated: true)
    }
}
