import BackgroundTasks
import Foundation
import GomokuCore
import GomokuKit
import UserNotifications

/// Looks at the online games from the background, and raises their notifications.
@MainActor
enum Notifier {
    /// Info.plist names it too.
    static let task: String = "org.gomoku.refresh"

    /// The notification centre holds it weakly.
    private static var taps: Taps?

    /// A request holds for one run, whose time iOS decides.
    static func schedule(for model: AppModel) {
        guard model.refresh != nil || model.page == .loading else {
            return BGTaskScheduler.shared.cancel(taskRequestWithIdentifier: task)
        }
        let request = BGAppRefreshTaskRequest(identifier: task)
        request.earliestBeginDate = Date(timeIntervalSinceNow: 15 * 60)
        // It fails where the user has turned Background App Refresh off.
        try? BGTaskScheduler.shared.submit(request)
    }

    static func refresh(_ model: AppModel) async {
        // First, in case iOS ends this run early.
        schedule(for: model)
        await withCheckedContinuation { (end: CheckedContinuation<Void, Never>) in
            model.lookForNews { end.resume() }
        }
        schedule(for: model)
    }

    /// It must be called before the launch ends, since a tap may be what launched the app.
    static func openTapped(in model: AppModel) {
        taps = Taps(model: model)
        UNUserNotificationCenter.current().delegate = taps
    }

    /// iOS asks only the first time.
    static func askLeave() {
        UNUserNotificationCenter.current().requestAuthorization(options: [.alert, .sound]) {
            @Sendable _, _ in
        }
    }

    static func post(_ news: LocalNotification) {
        let content = UNMutableNotificationContent()
        (content.title, content.body, content.sound) = (
            news.title, news.body, UNNotificationSound.default
        )
        let request = UNNotificationRequest(identifier: news.link, content: content, trigger: nil)
        UNUserNotificationCenter.current().add(request, withCompletionHandler: nil)
    }

    static func withdrawAll() {
        UNUserNotificationCenter.current().removeAllDeliveredNotifications()
    }
}

private final class Taps: NSObject, UNUserNotificationCenterDelegate {
    private let model: AppModel

    init(model: AppModel) {
        self.model = model
    }

    func userNotificationCenter(
        _ center: UNUserNotificationCenter, didReceive response: UNNotificationResponse,
        withCompletionHandler completionHandler: @escaping () -> Void
    ) {
        let link: String = response.notification.request.identifier
        Task { @MainActor [model] in model.receive(text: link) }
        completionHandler()
    }
}
