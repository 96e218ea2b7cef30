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
        if files.count > 1 {
            model.receiveFiles(files) { (file: URL, room: Int) in try Self.read(file, atMost: room)
            }
        } else if let file = files.first {
            model.receiveFile { try Self.read(file, atMost: RecordFile.limit) }
        }
    }

    /// A file from the picker or from "open with" can be read only inside its security scope.
    nonisolated private static func read(_ file: URL, atMost limit: Int) throws -> Data {
        let isScoped: Bool = file.startAccessingSecurityScopedResource()
        defer { if isScoped { file.stopAccessingSecurityScopedResource() } }
        // Coordination fetches a file that is still in the cloud.
        var failure: NSError?
        var bytes: Result<Data, any Error>?
        NSFileCoordinator().coordinate(readingItemAt: file, options: [], error: &failure) {
            (local: URL) in
            bytes = Result { try RecordFile.read(local, atMost: limit) }
        }
        if let failure { throw failure }
        return try bytes?.get() ?? Data()
    }

    func share(picture board: BoardView, name: String) {
        let side: Double = 1200
        let marks: [Mark] = BoardDrawing(board, side: side / 3).picture
        let renderer = ImageRenderer(
            content: MarksView(marks: marks, size: Spot(repeating: side / 3)))
        renderer.scale = 3
        if let png = renderer.uiImage?.pngData() { share(file: png, name: name) }
    }

    func share(file bytes: Data, name: String) {
        do {
            share(try RecordFile.offer(bytes, as: name))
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
