package isocade.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import java.io.IOException;
import java.io.OutputStream;

/** Saves a file where the player chooses, which takes no permission. Only the UI thread uses it. */
final class Exporter {
    static final int REQUEST = 0;

    private final Activity activity;
    /** What waits for the player's choice. It is lost if the system ends the process meanwhile. */
    private byte[] contents;

    Exporter(Activity activity) {
        this.activity = activity;
    }

    void begin(String name, byte[] contents) {
        if (this.contents != null) {
            return;
        }
        Intent picker = new Intent(Intent.ACTION_CREATE_DOCUMENT)
                .addCategory(Intent.CATEGORY_OPENABLE)
                .setType(name.endsWith(".json") ? "application/json" : "image/gif")
                .putExtra(Intent.EXTRA_TITLE, name);
        try {
            activity.startActivityForResult(picker, REQUEST);
            this.contents = contents;
        } catch (ActivityNotFoundException error) {
            MainActivity.exportEnded("This device has no file picker.");
        }
    }

    /** The place is null if the player cancelled. */
    void finish(Uri place) {
        byte[] bytes = contents;
        contents = null;
        if (place == null) {
            return;
        }
        if (bytes == null) {
            MainActivity.exportEnded("Android closed the app meanwhile. Export it again.");
            return;
        }
        // The place may be a slow card, or another app's.
        new Thread(() -> write(place, bytes), "export").start();
    }

    private void write(Uri place, byte[] bytes) {
        // Without the "t", the end of a longer file would stay.
        try (OutputStream file = activity.getContentResolver().openOutputStream(place, "wt")) {
            if (file == null) {
                throw new IOException("The chosen place did not answer.");
            }
            file.write(bytes);
        } catch (IOException | RuntimeException error) {
            MainActivity.exportEnded(String.valueOf(error.getMessage()));
            return;
        }
        MainActivity.exportEnded(null);
    }
}
