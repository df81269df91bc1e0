#include "tests/bench/simulation.h"

#include "engine/physics/level_bodies.h"

#include <box2d/box2d.h>

#include <cassert>

namespace ringbrick::bench {
namespace {

/// Box2D is tuned for objects of 0.1 to 10 m, and caps a step's move at 2 m. This keeps every scene
/// within both.
constexpr double ballRadiusInMetres = 0.2;
constexpr int quadsPerSector = 4;
constexpr int rimEdges = 64;
// As Box2D's manual suggests.
constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

class Box2dSimulation final : public Simulation, private b2ContactListener {
public:
    explicit Box2dSimulation(const Scene& scene)
        : m_scale(ballRadiusInMetres / scene.level.ballRadius())
    {
        const LevelBodies bodies(scene.level);
        addStillShapes(scene.level, bodies);
        addMovingBlocks(scene.level, bodies);
        for (const Ring& ring : scene.level.rings)
            addRing(ring, ring.shape(scene.level.arena));
        for (const Scene::Start& start : scene.balls)
            addBall(start);
        positions.resize(m_balls.size());
        m_speed = metres(scene.balls.front().velocity).Length();
        m_world.SetContactListener(this);
    }

    void advance(int frames) override
    {
        for (int frame = 0; frame < frames; ++frame) {
            steerMovers(++m_frame / framesPerSecond);
            m_world.Step(static_cast<float>(1 / framesPerSecond), velocityIterations,
                         positionIterations);
            auto position = positions.begin();
            for (b2Body* ball : m_balls) {
                holdSpeed(*ball);
                *position++ = Vec2{ball->GetPosition().x, ball->GetPosition().y} * (1 / m_scale);
            }
        }
    }

private:
    struct Mover {
        Body motion;
        Vec2 origin;
        b2Body* body = nullptr;
    };

    /// Left alone, a ball that meets two bricks at once gains speed, and so makes itself more work.
    void holdSpeed(b2Body& ball) const
    {
        b2Vec2 velocity = ball.GetLinearVelocity();
        if (std::abs(velocity.Normalize() - m_speed) > 1e-4F * m_speed)
            ball.SetLinearVelocity(m_speed * velocity);
    }

    void PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* impulse) override
    {
        contacts += impulse->normalImpulses[0] > 0 ? 1 : 0;
    }

    b2Vec2 metres(Vec2 vector) const
    {
        return {static_cast<float>(vector.x * m_scale), static_cast<float>(vector.y * m_scale)};
    }

    static void attach(b2Body& body, const b2Shape& shape)
    {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = 1;
        fixture.restitutionThreshold = 0;
        // Balls ignore each other, and rings ignore everything but balls.
        fixture.filter.groupIndex = body.GetType() == b2_dynamicBody ? -1 : -2;
        body.CreateFixture(&fixture);
    }

    void attachQuad(b2Body& body, const std::array<Vec2, 4>& corners) const
    {
        std::array<b2Vec2, 4> points{};
        std::ranges::transform(corners, points.begin(),
                               [this](Vec2 corner) { return metres(corner); });
        b2PolygonShape quad;
        quad.Set(points.data(), 4);
        attach(body, quad);
    }

    /// Box2D has no capsules, and polygons of up to eight corners.
    void attachBlock(b2Body& body, const Block& block, const Box& box) const
    {
        if (block.shape == BlockShape::Round) {
            assert(block.w == block.h);
            b2CircleShape disc;
            disc.m_p = metres(box.center);
            disc.m_radius = metres(box.half).x;
            attach(body, disc);
            return;
        }
        const ConvexShape outline = block.outlineIn(box);
        std::vector<b2Vec2> points;
        for (const Vec2 corner : outline.corners())
            points.push_back(metres(corner));
        b2PolygonShape polygon;
        polygon.Set(points.data(), static_cast<int>(points.size()));
        attach(body, polygon);
    }

    /// All on one body, which spares Box2D a walk over thousands of bodies at each step.
    void addStillShapes(const Level& level, const LevelBodies& bodies)
    {
        const b2BodyDef still;
        b2Body& body = *m_world.CreateBody(&still);
        for (int block = 0; block < std::ssize(level.blocks); ++block) {
            if (bodies.indexOfBlock(block) == stillBody)
                attachBlock(body, level.blocks[block], level.blocks[block].box());
        }
        const Arena& arena = level.arena;
        std::vector<b2Vec2> outline = {metres({0, 0}), metres({0, arena.height}),
                                       metres({arena.width, arena.height}),
                                       metres({arena.width, 0})};
        if (arena.isRound()) {
            outline.clear();
            for (int edge = 0; edge < rimEdges; ++edge)
                outline.push_back(metres(direction(-360.0 * edge / rimEdges) * arena.radius));
        }
        b2ChainShape wall;
        wall.CreateLoop(outline.data(), static_cast<int>(outline.size()));
        attach(body, wall);
    }

    /// Blocks that move alike share a body, whose origin is the first one's centre.
    void addMovingBlocks(const Level& level, const LevelBodies& bodies)
    {
        std::map<int, std::size_t> moverOfBody;
        for (int block = 0; block < std::ssize(level.blocks); ++block) {
            if (bodies.indexOfBlock(block) == stillBody)
                continue;
            Box box = level.blocks[block].box();
            const auto [entry, isNew] =
                moverOfBody.emplace(bodies.indexOfBlock(block), m_movers.size());
            if (isNew) {
                const Placement start = bodies.ofBlock(block).placementAt(0);
                b2BodyDef moving;
                moving.type = b2_kinematicBody;
                moving.position = metres(start.of(box.center));
                moving.angle = static_cast<float>(std::atan2(start.axis.y, start.axis.x));
                m_movers.push_back(
                    {bodies.ofBlock(block), box.center, m_world.CreateBody(&moving)});
            }
            box.center = box.center - m_movers[entry->second].origin;
            attachBlock(*m_movers[entry->second].body, level.blocks[block], box);
        }
    }

    /// By velocities that end the step on the true pose. Setting the pose would hide the move from
    /// Box2D's continuous collisions.
    void steerMovers(double endOfStep) const
    {
        constexpr auto rate = static_cast<float>(framesPerSecond);
        for (const auto& [motion, origin, body] : m_movers) {
            const Placement pose = motion.placementAt(endOfStep);
            body->SetLinearVelocity(rate * (metres(pose.of(origin)) - body->GetPosition()));
            if (motion.everTurns()) {
                const Vec2 turn =
                    unrotated(pose.axis, {body->GetTransform().q.c, body->GetTransform().q.s});
                body->SetAngularVelocity(rate * static_cast<float>(std::atan2(turn.y, turn.x)));
            }
        }
    }

    void addRing(const Ring& ring, const RingShape& shape)
    {
        b2BodyDef turning;
        turning.type = b2_kinematicBody;
        turning.position = metres(shape.center);
        turning.angularVelocity = static_cast<float>(shape.spin * radiansPerDegree);
        b2Body& body = *m_world.CreateBody(&turning);
        const double quadWidth = 2 * shape.halfWidth() / quadsPerSector;
        for (int slot = 0; slot < shape.count; ++slot) {
            for (int quad = 0; ring.brickAt(slot) && quad < quadsPerSector; ++quad) {
                const double start =
                    shape.slotAngle(slot, 0) - shape.halfWidth() + quad * quadWidth;
                const Vec2 from = direction(start);
                const Vec2 to = direction(start + quadWidth);
                attachQuad(body, {from * shape.inner, from * shape.outer, to * shape.outer,
                                  to * shape.inner});
            }
        }
    }

    void addBall(const Scene::Start& start)
    {
        b2BodyDef bullet;
        bullet.type = b2_dynamicBody;
        bullet.bullet = true;
        bullet.fixedRotation = true;
        bullet.position = metres(start.position);
        bullet.linearVelocity = metres(start.velocity);
        b2CircleShape disc;
        disc.m_radius = static_cast<float>(ballRadiusInMetres);
        m_balls.push_back(m_world.CreateBody(&bullet));
        attach(*m_balls.back(), disc);
    }

    double m_scale;
    float m_speed = 0;
    b2World m_world{{0, 0}};
    std::vector<b2Body*> m_balls;
    std::vector<Mover> m_movers;
    double m_frame = 0;
};

} // namespace

std::unique_ptr<Simulation> box2dSimulation(const Scene& scene)
{
    return std::make_unique<Box2dSimulation>(scene);
}

} // namespace ringbrick::bench
