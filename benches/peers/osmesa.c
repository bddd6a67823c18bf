/* The scenes of raster/src/reference.rs, drawn through OSMesa by llvmpipe: what a Linux machine with no GPU would
 * otherwise use. scripts/compare builds and runs this.
 *
 * Usage: osmesa blocks|spheres|particles [OUT.rgb]
 * Prints the median frame time as JSON. OUT.rgb gets frame 100 as rows of red, green and blue bytes, top first.
 *
 * The peer gets its best case: one static buffer, one draw call, back faces culled, and the least depth it needs. */
#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <GL/glext.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 640, HEIGHT = 360, WARM_UP_FRAMES = 20, TIMED_FRAMES = 200, COMPARED_FRAME = 100 };
enum { SPRITES = 5000, SPRITE_SIDE = 8, BALL_SIDES = 16, BALL_RINGS = 12 };

typedef struct { float x, y, z; } Vec3;
/* `extra` is a normal on meshes and a texture position on sprites. */
typedef struct { Vec3 position, extra, color; } Vertex;

static const Vec3 PALETTE[] = {{0.9f, 0.2f, 0.2f}, {0.2f, 0.4f, 0.9f}, {0.2f, 0.8f, 0.3f}, {0.9f, 0.8f, 0.2f}};

static struct {
    Vertex vertices[1 << 15];
    GLushort indices[1 << 17];
    int vertex_count, index_count;
} mesh;

static _Noreturn void fail(const char *why) {
    fprintf(stderr, "osmesa: %s\n", why);
    exit(1);
}

static void add_vertex(Vec3 position, Vec3 extra, int color) {
    mesh.vertices[mesh.vertex_count++] = (Vertex){position, extra, PALETTE[color % 4]};
}

static void add_triangle(int a, int b, int c) {
    GLushort *next = mesh.indices + mesh.index_count;
    next[0] = a;
    next[1] = b;
    next[2] = c;
    mesh.index_count += 3;
}

/* Joins the last four vertices. */
static void close_quad(void) {
    int end = mesh.vertex_count;
    add_triangle(end - 4, end - 3, end - 2);
    add_triangle(end - 4, end - 2, end - 1);
}

static void build_blocks(void) {
    /* A corner's number has a bit for each of X, Y and Z. */
    static const struct { int corners[4]; Vec3 normal; } SIDES[] = {
        {{0, 4, 6, 2}, {-1, 0, 0}}, {{5, 1, 3, 7}, {1, 0, 0}},  {{0, 1, 5, 4}, {0, -1, 0}},
        {{6, 7, 3, 2}, {0, 1, 0}},  {{1, 0, 2, 3}, {0, 0, -1}}, {{4, 5, 7, 6}, {0, 0, 1}},
    };
    for (int block = 0; block < 32 * 32; block++) {
        int i = block / 32, j = block % 32;
        float height = 0.5f * (1 + (7 * i + 13 * j) % 5);
        for (int side = 0; side < 6; side++) {
            for (int k = 0; k < 4; k++) {
                int bits = SIDES[side].corners[k];
                Vec3 at = {i - 16 + 0.9f * (bits & 1), height * (bits >> 1 & 1), j - 16 + 0.9f * (bits >> 2)};
                add_vertex(at, SIDES[side].normal, i + j);
            }
            close_quad();
        }
    }
}

static void build_spheres(void) {
    const float radius = 1.9f;
    for (int ball = 0; ball < 8 * 8; ball++) {
        int i = ball / 8, j = ball % 8, south_pole = mesh.vertex_count;
        for (int k = 0; k < (BALL_RINGS + 1) * BALL_SIDES; k++) {
            float latitude = M_PI * (k / BALL_SIDES) / BALL_RINGS - M_PI / 2;
            float longitude = 2 * M_PI * (k % BALL_SIDES) / BALL_SIDES;
            Vec3 out = {cosf(latitude) * cosf(longitude), sinf(latitude), -cosf(latitude) * sinf(longitude)};
            add_vertex((Vec3){4 * i - 14 + radius * out.x, radius * out.y, 4 * j - 14 + radius * out.z}, out, i + j);
        }
        for (int k = 0; k < BALL_RINGS * BALL_SIDES; k++) {
            int ring = k / BALL_SIDES, west = south_pole + k;
            int east = south_pole + ring * BALL_SIDES + (k + 1) % BALL_SIDES;
            if (ring > 0) add_triangle(west, east, east + BALL_SIDES);
            if (ring < BALL_RINGS - 1) add_triangle(west, east + BALL_SIDES, west + BALL_SIDES);
        }
    }
}

static void build_particles(int frame) {
    static const Vec3 CORNERS[] = {{0, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, 0, 0}};
    mesh.vertex_count = mesh.index_count = 0;
    for (int i = 0; i < SPRITES; i++) {
        int left = (97 * i + frame) % (WIDTH - SPRITE_SIDE), top = (61 * i + 2 * frame) % (HEIGHT - SPRITE_SIDE);
        for (const Vec3 *corner = CORNERS; corner < CORNERS + 4; corner++)
            add_vertex((Vec3){left + SPRITE_SIDE * corner->x, top + SPRITE_SIDE * corner->y, 0}, *corner, i);
        close_quad();
    }
}

static void attach(GLuint program, GLenum stage, const char *body) {
    const char *lines[] = {"#version 120\nvarying vec3 v_extra, v_color;\n",
                           stage == GL_VERTEX_SHADER ? "attribute vec3 position, extra, color;\n" : "", body};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 3, lines, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static void bind_attribute(GLuint program, GLuint slot, const char *name, size_t offset) {
    glBindAttribLocation(program, slot, name);
    glVertexAttribPointer(slot, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (const void *)offset);
    glEnableVertexAttribArray(slot);
}

/* Uploads the mesh and starts drawing it with these shaders. */
static GLuint start_pipeline(const char *vertex_shader, const char *fragment_shader) {
    GLuint vertices, indices, program = glCreateProgram();
    glGenBuffers(1, &vertices);
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBufferData(GL_ARRAY_BUFFER, sizeof(Vertex) * mesh.vertex_count, mesh.vertices, GL_DYNAMIC_DRAW);
    glGenBuffers(1, &indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof(GLushort) * mesh.index_count, mesh.indices, GL_STATIC_DRAW);

    attach(program, GL_VERTEX_SHADER, vertex_shader);
    attach(program, GL_FRAGMENT_SHADER, fragment_shader);
    bind_attribute(program, 0, "position", offsetof(Vertex, position));
    bind_attribute(program, 1, "extra", offsetof(Vertex, extra));
    bind_attribute(program, 2, "color", offsetof(Vertex, color));
    GLint linked;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) fail("the shaders do not link");
    glUseProgram(program);
    return program;
}

static GLuint start_solids(void) {
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    return start_pipeline(
        "uniform mat3 rotation;\n"
        "const vec3 TO_CLIP = vec3(14.0 / 320.0, 14.0 / 180.0, -1.0 / 32.0);\n"
        "void main() {\n"
        "    gl_Position = vec4(rotation * position * TO_CLIP, 1.0);\n"
        "    v_extra = rotation * extra;\n"
        "    v_color = color;\n"
        "}",
        "const vec3 TO_LIGHT = vec3(-0.48, 0.64, 0.6);\n"
        "void main() {\n"
        "    vec3 normal = normalize(v_extra);\n"
        "    float cosine = dot(normal, TO_LIGHT);\n"
        "    float shine = max(2.0 * cosine * normal.z - TO_LIGHT.z, 0.0);\n"
        "    for (int i = 0; i < 5; i++) shine *= shine;\n"
        "    gl_FragColor = vec4(v_color * (0.25 + 0.75 * max(cosine, 0.0)) + 0.5 * shine, 1.0);\n"
        "}");
}

static GLuint start_sprites(void) {
    const float radius = SPRITE_SIDE / 2;
    GLubyte disc[SPRITE_SIDE][SPRITE_SIDE];
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            disc[y][x] = 255 * fmaxf(1 - hypotf(x + 0.5f - radius, y + 0.5f - radius) / radius, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA8, SPRITE_SIDE, SPRITE_SIDE, 0, GL_ALPHA, GL_UNSIGNED_BYTE, disc);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_BLEND);
    return start_pipeline(
        "void main() {\n"
        "    gl_Position = vec4(position.xy / vec2(320.0, -180.0) + vec2(-1.0, 1.0), 0.0, 1.0);\n"
        "    v_extra = extra;\n"
        "    v_color = color;\n"
        "}",
        "uniform sampler2D disc;\n"
        "void main() { gl_FragColor = vec4(v_color, texture2D(disc, v_extra.xy).a); }");
}

static void turn_camera(GLuint program, int frame) {
    float yaw = (45 + 0.1 * frame) / 180 * M_PI, pitch = M_PI / 6;
    float right_up_toward[3][3] = {
        {cosf(yaw), 0, -sinf(yaw)},
        {-sinf(pitch) * sinf(yaw), cosf(pitch), -sinf(pitch) * cosf(yaw)},
        {cosf(pitch) * sinf(yaw), sinf(pitch), cosf(pitch) * cosf(yaw)},
    };
    glUniformMatrix3fv(glGetUniformLocation(program, "rotation"), 1, GL_TRUE, right_up_toward[0]);
}

static double seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static int by_value(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return difference < 0 ? -1 : difference > 0;
}

static void save(const char *path, GLubyte (*pixels)[WIDTH][4]) {
    FILE *file = fopen(path, "wb");
    if (!file) fail("cannot create the picture file");
    for (int i = 0; i < WIDTH * HEIGHT; i++) fwrite(pixels[HEIGHT - 1 - i / WIDTH][i % WIDTH], 3, 1, file);
    if (fclose(file)) fail("cannot write the picture file");
}

int main(int count, char **arguments) {
    const char *name = count == 2 || count == 3 ? arguments[1] : "";
    int solids = strcmp(name, "particles") != 0;
    if (strcmp(name, "blocks") == 0) build_blocks();
    else if (strcmp(name, "spheres") == 0) build_spheres();
    else if (!solids) build_particles(0);
    else fail("usage: osmesa blocks|spheres|particles [OUT.rgb]");

    static GLubyte pixels[HEIGHT][WIDTH][4];
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, solids ? 16 : 0, 0, 0, NULL);
    if (!context || !OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, WIDTH, HEIGHT)) fail("no OSMesa context");
    GLuint program = solids ? start_solids() : start_sprites();
    glClearColor(16 / 255.0f, 24 / 255.0f, 40 / 255.0f, 1);

    double times[TIMED_FRAMES];
    for (int frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
        double start = seconds();
        if (solids) {
            turn_camera(program, frame);
        } else {
            build_particles(frame);
            glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof(Vertex) * mesh.vertex_count, mesh.vertices);
        }
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawElements(GL_TRIANGLES, mesh.index_count, GL_UNSIGNED_SHORT, NULL);
        glFinish();
        if (frame >= WARM_UP_FRAMES) times[frame - WARM_UP_FRAMES] = seconds() - start;
        if (frame == COMPARED_FRAME && count == 3) save(arguments[2], pixels);
    }
    qsort(times, TIMED_FRAMES, sizeof times[0], by_value);
    printf("[{\"name\": \"%s\", \"renderer\": \"%s\", \"median_ms\": %.4f}]\n", name, glGetString(GL_RENDERER),
           times[TIMED_FRAMES / 2] * 1e3);
}
