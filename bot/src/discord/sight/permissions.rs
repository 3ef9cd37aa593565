//! What a member may do in a channel. serenity does the arithmetic.

use serde::Deserialize;
use serenity::all::{ChannelType, Guild, GuildChannel, GuildId, Member, Permissions, Role, RoleId, Timestamp, UserId};

/// The part of a server that permissions depend on. serenity's own model would be refused whole for a
/// surprise in any of forty other fields.
#[derive(Deserialize)]
pub struct ServerRoles {
    id: GuildId,
    owner_id: UserId,
    roles: Vec<RolePermissions>,
}

#[derive(Deserialize)]
struct RolePermissions {
    id: RoleId,
    permissions: Permissions,
}

/// Likewise for a member.
#[derive(Deserialize)]
pub struct Membership {
    pub roles: Vec<RoleId>,
    pub communication_disabled_until: Option<Timestamp>,
}

/// One member's standing in one server.
pub struct Standing {
    guild: Guild,
    member: Member,
}

impl Standing {
    pub fn new(server: &ServerRoles, user: UserId, membership: Membership) -> Self {
        let (mut guild, mut member) = (Guild::default(), Member::default());
        (guild.id, guild.owner_id) = (server.id, server.owner_id);
        for &RolePermissions { id, permissions } in &server.roles {
            guild.roles.entry(id).or_insert_with(Role::default).permissions = permissions;
        }
        (member.user.id, member.roles) = (user, membership.roles);
        member.communication_disabled_until = membership.communication_disabled_until;
        Self { guild, member }
    }

    /// Whether they can read the channel, and have `more` there. A thread is judged by its parent.
    pub fn may(&self, channel: &GuildChannel, more: Permissions) -> bool {
        let is_voice = matches!(channel.kind, ChannelType::Voice | ChannelType::Stage);
        let to_read = Permissions::VIEW_CHANNEL | if is_voice { Permissions::CONNECT } else { Permissions::empty() };
        self.guild.user_permissions_in(channel, &self.member).contains(to_read | more)
    }

    /// A member whom a moderator has timed out can only read.
    pub fn is_timed_out(&self) -> bool {
        self.member.communication_disabled_until.is_some_and(|until| until > Timestamp::now())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    const VIEW: Permissions = Permissions::VIEW_CHANNEL;

    /// User 9, who holds role 2.
    fn standing(everyone: Permissions, held: Permissions) -> Standing {
        let roles = [json!({"id": "1", "permissions": everyone}), json!({"id": "2", "permissions": held})];
        let server = from_value(json!({"id": "1", "owner_id": "8", "roles": roles})).unwrap();
        Standing::new(&server, UserId::new(9), from_value(json!({"roles": ["2"]})).unwrap())
    }

    fn reads(standing: &Standing, kind: u8, overwrites: &Value) -> bool {
        let channel = json!({"id": "5", "name": "games", "type": kind, "permission_overwrites": overwrites});
        standing.may(&from_value(channel).unwrap(), Permissions::empty())
    }

    #[test]
    fn roles_and_overwrites_decide_who_reads() {
        let hidden = json!([{"id": "1", "type": 0, "allow": "0", "deny": VIEW}]);
        let invited = json!([hidden[0], {"id": "9", "type": 1, "allow": VIEW, "deny": "0"}]);
        let member = standing(Permissions::empty(), VIEW);
        assert_eq!(
            [&json!([]), &hidden, &invited].map(|overwrites| reads(&member, 0, overwrites)),
            [true, false, true]
        );
        assert!(reads(&standing(VIEW, Permissions::ADMINISTRATOR), 0, &hidden));
    }

    #[test]
    fn reading_a_voice_or_stage_channel_takes_connect() {
        for kind in [2, 13] {
            assert!(!reads(&standing(VIEW, Permissions::empty()), kind, &json!([])));
            assert!(reads(&standing(VIEW, Permissions::CONNECT), kind, &json!([])));
        }
    }
}
