import GomokuKit
import SwiftUI

@main
struct GomokuApp: App {
    private let model: AppModel = AppModel(
        seed: UInt64.random(in: UInt64.min...UInt64.max),
        server: Bundle.main.object(forInfoDictionaryKey: "GomokuServer") as? String,
        languages: Locale.preferredLanguages, storage: FileStorage(), network: HttpNetwork(),
        scheduler: DispatchScheduler(),
        give: { [player = CuePlayer()] (cue: Cue) in player.give(cue) })

    init() {
        Notifier.openTapped(in: model)
    }

    var body: some Scene {
        WindowGroup { Root(model: model) }
            .backgroundTask(BackgroundTask<Void, Void>.appRefresh(Notifier.task)) { [model] _ in
                await Notifier.refresh(model)
            }
    }
}
