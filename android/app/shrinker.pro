# JNA finds classes, fields and methods by name. xtask checks that they reach the APK.
-keep class com.sun.jna.** { *; }
-keep class org.gomoku.core.** { *; }
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault,InnerClasses,EnclosingMethod,Signature
-dontwarn java.awt.**
# Only a hidden constructor in the stand-in SDK names it.
-dontwarn java.time.InstantSource
